const REDACTED = "[redacted]";

const SECRET_NAME = String.raw`(?:passw(?:or)?d|pwd|secret|token|passphrase|(?:api|access|account|private|secret)[_-]?key|credentials?)`;
const SECRET_PARAMETER = String.raw`(?:${SECRET_NAME}|key|sig|signature|auth|authorization|code|session|jwt)`;
/** The value may stand on the next line, but an indented sentence there is none. */
const GAP = String.raw`(?:[ \t]{0,40}\r?\n(?![ \t]{1,40}[a-z]{1,12} [a-z]))?[^\S\n]{0,40}`;
/** A name may stand in quotes, escaped ones too, or in Markdown's bold. */
const NAME_END = String.raw`(?:\\?["']|\*\*)?${GAP}`;
const QUOTED = String.raw`\\?"[^"]*"|'[^']*'`;
const HEADER_END = String.raw`["']?\s?:[ \t]{0,40}\s?["']?`;
const SCHEME = String.raw`(?:bearer|basic|token|bot|negotiate|ntlm|oauth2?|jwt|dpop|ssws|hmac|splunk|[a-z-]{0,12}key)[ \t]{1,40}`;

/** Repetition is bounded or anchored throughout, so long text cannot make these slow. */
const PATTERNS: [RegExp, string][] = [
  [
    /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z ]{0,48}-----|$)/g,
    REDACTED,
  ],
  // A password may hold a slash, but digits before one are a port. A short word alone is a user.
  [
    /(:\/\/)(?:[^\s/?#:[]{0,256}:(?!\d*[/?#])\S{1,512}|(?![a-z][a-z._-]{0,15}@)[^\s/?#]{1,512})@/g,
    `$1${REDACTED}@`,
  ],
  [/( (?:-u |--user[ =]))[^\s:]{1,256}:\S+/g, `$1${REDACTED}`],
  [
    new RegExp(String.raw`([?&#](?:[\w.-]{0,40}[_.-])?${SECRET_PARAMETER}=)[^\s&#]+`, "gi"),
    `$1${REDACTED}`,
  ],
  [/(hooks\.slack\.com\/services\/)[\w/]+/g, `$1${REDACTED}`],
  [/\b(cookie["']?: {0,40}["']?)[^\s=]{1,256}=(?:(?<==)"[^"\n]*"|[^\n"'])+/gi, `$1${REDACTED}`],
  [
    new RegExp(
      String.raw`\b(authorization${HEADER_END}(?:digest |oauth (?=\w{1,40}=")))[^\n]+`,
      "gi",
    ),
    `$1${REDACTED}`,
  ],
  [
    new RegExp(
      String.raw`\b((?:authorization|cookie)${HEADER_END}(?:${SCHEME})?)[^\s"']{8,}`,
      "gi",
    ),
    `$1${REDACTED}`,
  ],
  [/\b(Bearer {1,40})(?=[a-z]{0,64}[^a-z\s,.])[\w.~+/=-]{12,}/gi, `$1${REDACTED}`],
  [
    new RegExp(
      String.raw`(${SECRET_NAME}${NAME_END}(?::=|=>|={1,3})${GAP})(?:${QUOTED}|[^\s&,;]+)`,
      "gi",
    ),
    `$1${REDACTED}`,
  ],
  [
    new RegExp(
      String.raw`(${SECRET_NAME}${NAME_END}:(?:\*\*)?${GAP}|--${SECRET_NAME} )(?:${QUOTED}|[^\s,;]{6,})`,
      "gi",
    ),
    `$1${REDACTED}`,
  ],
  [/\beyJ[\w-]{8,4096}\.[\w-]{8,4096}\.[\w-]*/g, REDACTED],
  [/\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g, REDACTED],
  [
    /(?<![\w-])(?:[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AIza)[\w-]{16,}/g,
    REDACTED,
  ],
  // Not a name in plain words, such as `sk-learn-upgrade-to-version-2`.
  [/(?<![\w-])sk(?!(?:-(?:[a-z]{1,15}|v?\d{1,4})){2,20}(?![\w-]))-[\w-]{16,}/g, REDACTED],
  [/\b(?:npm|hf)_[A-Za-z0-9]{30,}/g, REDACTED],
  // Half of a surrogate pair is no secret, but SQLite would not store it as it is.
  [/\p{Cs}/gu, "\uFFFD"],
];

/** Every pattern needs one of these, and most ids have none. */
const HINT =
  /[ :=\ud800-\udfff]|eyJ|A[KS]IA|AIza|\b(?:sk-|[sr]k_|gh._|github_pat_|glpat-|xox|npm_|hf_)|hooks\./;

/** Tools and scopes are named like `secret:read_metadata`, and redacted they would all be one. */
const SCOPED_NAME = /^(?!.*(?:pass|pwd))[a-z]{1,12}(?:[_.:-][a-z]{1,12}){1,8}$/;

/** Replaces what looks like a credential. It knows common shapes, not every secret. */
export function scrub(text: string): string {
  if (!HINT.test(text) || SCOPED_NAME.test(text)) return text;
  return PATTERNS.reduce((clean, [pattern, to]) => clean.replace(pattern, to), text);
}
