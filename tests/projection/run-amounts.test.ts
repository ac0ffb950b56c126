import { describe, expect, test } from "vitest";
import { removing } from "../rules/cases/edits";
import { SLICE } from "../support/complete-slice";
import { jsonLines } from "../support/observatory";
import { observeWithRuns, transcript } from "../support/transcripts";

describe("linked runs", () => {
  const logs = {
    "s1.jsonl": transcript("s1"),
    "agent-a1.jsonl": transcript("s1", { agentId: "a1" }),
  };
  const link = (...runs) => ({ runs: runs.map((run) => ({ run, slice: SLICE })) });

  test("are the last source", async () => {
    expect((await observeWithRuns(logs, link("s1"))).slice(SLICE).tokens.value).toBe(5200);
  });

  test("add a child's tokens, but not its time, and imply no cost", async () => {
    const slice = (await observeWithRuns(logs, link("s1"), removing("audit.cost"))).slice(SLICE);
    expect(slice.tokens).toMatchObject({ state: "reported", value: 240 });
    expect(slice.duration_seconds).toMatchObject({ state: "estimated", value: 30 });
    expect(slice.cost.state).toBe("unavailable");
  });

  test("give a child's time where its parent is not among them", async () => {
    const slice = (await observeWithRuns(logs, link("a1"), removing("audit.cost"))).slice(SLICE);
    expect(slice.duration_seconds).toMatchObject({ state: "estimated", value: 30 });
  });

  test("that count cached input differently are not added", async () => {
    const usage = { input_tokens: 50, cached_input_tokens: 10, output_tokens: 5, total_tokens: 55 };
    const info = { total_token_usage: usage, last_token_usage: usage };
    const timestamp = "2026-03-02T09:02:00Z";
    const rollout = jsonLines(
      { timestamp, type: "session_meta", payload: { id: "t1", cli_version: "0.50.0" } },
      { timestamp, type: "event_msg", payload: { type: "token_count", info } },
    );
    const files = { ...logs, "rollout.jsonl": rollout };
    const { tokens } = (
      await observeWithRuns(files, link("s1", "t1"), removing("audit.cost"))
    ).slice(SLICE);
    expect(tokens.state).toBe("unknown");
    expect(tokens.reason).toContain("t1 55 with cached input");
  });
});
