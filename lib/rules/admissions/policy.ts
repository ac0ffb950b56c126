import type { AdmissionStatus, Vocabularies } from "@/lib/model/admission";
import { isOneOf, unique } from "@/lib/model/collections";

/** What a request requires of one kind of capability, and the evidence for that kind. */
export interface Needs {
  required: string[];
  available: string[];
  degraded: string[];
}

export interface AdmissionInputs {
  authority: string | undefined;
  transport: Needs;
  tool: Needs;
}

export interface Expectation {
  status: AdmissionStatus;
  /** The codes that a result must give. */
  why: string[];
  /** Inputs that GigaLoom refuses outright. They have no code, and admit nothing. */
  refusals: string[];
}

export const CAPABILITY_TYPES = ["transport", "tool"] as const;

/** Degraded evidence outweighs available evidence, and no evidence blocks. */
export function standingOf(capability: string, needs: Needs): AdmissionStatus {
  if (needs.degraded.includes(capability)) return "degraded";
  return needs.available.includes(capability) ? "available" : "blocked";
}

/** The one pair that GigaLoom enforces. Every other tool is allowed under `read_only`. */
export function exceedsAuthority(tool: string, authority: string | undefined): boolean {
  return tool === "filesystem_write" && authority === "read_only";
}

/** What the policy gives for a request and its evidence. It admits nothing itself. */
export function expectedAdmission(inputs: AdmissionInputs, known: Vocabularies): Expectation {
  const expected = expectedFromEvidence(inputs, known);
  const refusals = authorityRefusals(inputs, known);
  if (refusals.length === 0) return expected;
  const why = expected.status === "blocked" ? expected.why : [];
  return { status: "blocked", why, refusals: [...refusals, ...expected.refusals] };
}

/** As `expectedAdmission`, but with the authority left aside. */
export function expectedFromEvidence(inputs: AdmissionInputs, known: Vocabularies): Expectation {
  const codes = (standing: AdmissionStatus, suffix: string) =>
    CAPABILITY_TYPES.flatMap((type) =>
      unique(inputs[type].required)
        .filter((capability) => standingOf(capability, inputs[type]) === standing)
        .map((capability) => `${type}_${suffix}:${capability}`),
    ).sort();

  const refusals = vocabularyRefusals(inputs, known);
  const missing = codes("blocked", "unavailable");
  if (missing.length + refusals.length > 0) return { status: "blocked", why: missing, refusals };
  const degraded = codes("degraded", "degraded");
  if (degraded.length > 0) return { status: "degraded", why: degraded, refusals };
  return { status: "available", why: ["capabilities_admitted"], refusals };
}

/** Whether a code finds fault with a capability that its evidence does not fault in that way. */
export function isBelied(code: string, inputs: AdmissionInputs): boolean {
  const [, type, capability] = /^(transport|tool)_(?:unavailable|degraded):(.+)/.exec(code) ?? [];
  if (!isOneOf(type, CAPABILITY_TYPES) || capability === undefined) return false;
  // Evidence that a tool is there does not make it available to one who may not use it.
  if (exceedsAuthority(capability, inputs.authority)) return false;
  return standingOf(capability, inputs[type]) !== impliedStatus(code);
}

function vocabularyRefusals(inputs: AdmissionInputs, known: Vocabularies): string[] {
  return CAPABILITY_TYPES.flatMap((type) => {
    const { required, available, degraded } = inputs[type];
    return unique([...required, ...available, ...degraded])
      .filter((capability) => !known[`${type}_capabilities`].includes(capability))
      .map((capability) => `${capability} is not a known ${type}`);
  });
}

function authorityRefusals({ authority, tool }: AdmissionInputs, known: Vocabularies): string[] {
  if (!isOneOf(authority, known.authority_levels)) return ["no known authority is given"];
  const excess = unique(tool.required).filter((each) => exceedsAuthority(each, authority));
  return excess.map((each) => `${each} exceeds ${authority}`);
}

const WORKBENCH_CODES = new Map<string, AdmissionStatus>([
  ["machine_transport_override_admitted", "available"],
  ["legacy_profile_migrated", "available"],
  ["legacy_mode_alias", "available"],
  ["provider_native_continuity_unavailable", "degraded"],
  ["change_intent_limited_by_read_only_authority", "degraded"],
  ["legacy_mode_unmapped", "degraded"],
  ["legacy_capability_unmapped", "degraded"],
  ["harness_capability_unavailable", "blocked"],
]);

/** The status that a `why` code implies, or `undefined` for a code that the policy lacks. */
export function impliedStatus(code: string): AdmissionStatus | undefined {
  if (/^(transport|tool)_unavailable:./.test(code)) return "blocked";
  if (/^(transport|tool)_degraded:./.test(code)) return "degraded";
  if (/^(capabilities_admitted$|admitted_provider_path:.)/.test(code)) return "available";
  return WORKBENCH_CODES.get(code);
}
