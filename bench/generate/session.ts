import type { FastRandom } from "./random";

const TOOLS = ["Read", "Read", "Read", "Bash", "Bash", "Edit", "Grep", "Glob", "Write", "WebFetch"];
const CODE =
  'export function total(items) {\n  return items.reduce((sum, n) => sum + n, 0); // "→"\n}\n';
const PROSE = "The test fails because the cache is read before it is filled. ";

/** The mix and mean sizes of lines are those of the corpus's transcripts: about 1.2 kB a line. */
export class Session {
  readonly id: string;
  outputTokens = 0;
  private parent?: Session;
  private parentUuid: string | null = null;

  constructor(
    private readonly random: FastRandom,
    private time: number,
    /** Bare sessions have no progress lines and little text, so that they can be very long. */
    private readonly isBare = false,
  ) {
    this.id = this.uuid();
  }

  /** A child run, which starts where this one has got to. */
  subagent(): Session {
    const child = new Session(this.random, this.time, this.isBare);
    child.parent = this;
    return child;
  }

  prompt(): object {
    return this.line("user", { message: { role: "user", content: this.text(PROSE, 1400) } });
  }

  /** A response, split over lines that repeat its usage, and the result of its call. */
  call(): object[] {
    const { random } = this;
    const id = `toolu_${random.hex(24)}`;
    const name = random.pick(TOOLS);
    const input = { file_path: "/srv/shop/total.js", content: this.text(CODE, 600) };
    const blocks = [
      ...(!this.isBare && random.chance(0.65)
        ? [{ type: "text", text: this.text(PROSE, 300) }]
        : []),
      { type: "tool_use", id, name, input },
    ];
    const response = this.response(blocks);
    const hooks = Array.from({ length: this.isBare ? 0 : random.between(3, 8) }, () => {
      const data = { type: "hook_progress", hookName: `PostToolUse:${name}`, command: PROSE };
      return this.line("progress", { data, parentToolUseID: id, toolUseID: id });
    });
    const content = this.text(CODE, 1500);
    const result = { tool_use_id: id, type: "tool_result", content, is_error: random.chance(0.05) };
    const message = { role: "user", content: [result] };
    const toolUseResult = { stdout: content, stderr: "", interrupted: false };
    return [...response, ...hooks, this.line("user", { message, toolUseResult })];
  }

  private response(blocks: object[]): object[] {
    const { random } = this;
    const cached = random.skewed(900);
    const usage = {
      input_tokens: random.between(1, 40),
      cache_creation_input_tokens: cached,
      cache_read_input_tokens: random.between(9000, 150_000),
      cache_creation: { ephemeral_5m_input_tokens: cached, ephemeral_1h_input_tokens: 0 },
      output_tokens: random.skewed(250),
      service_tier: "standard",
    };
    this.outputTokens += usage.output_tokens;
    const [id, requestId] = [`msg_${random.hex(24)}`, `req_${random.hex(24)}`];
    const head = { id, type: "message", role: "assistant", model: "claude-sonnet-4-20250514" };
    return blocks.map((block) => {
      const message = { ...head, content: [block], stop_reason: null, stop_sequence: null, usage };
      return this.line("assistant", { message, requestId });
    });
  }

  private line(type: string, fields: object): object {
    const { parentUuid } = this;
    const uuid = (this.parentUuid = this.uuid());
    this.time += this.random.between(20, this.isBare ? 400 : 4000);
    const { id: sessionId } = this.parent ?? this;
    const place = { cwd: "/srv/shop", sessionId, version: "2.1.39", gitBranch: "main" };
    const side = this.parent ? { isSidechain: true, agentId: this.id } : { isSidechain: false };
    const head = { parentUuid, ...side, userType: "external", ...place, type };
    return { ...head, ...fields, uuid, timestamp: new Date(this.time).toISOString() };
  }

  private text(sample: string, mean: number): string {
    const length = this.isBare ? 20 : this.random.skewed(mean);
    return sample.repeat(Math.ceil(length / sample.length)).slice(0, length);
  }

  private uuid(): string {
    return [8, 4, 4, 4, 12].map((length) => this.random.hex(length)).join("-");
  }
}
