import { describe, expect, test } from "vitest";
import { at, genAi, jsonl, nanos, span, traces } from "./support/lines";
import { inEitherOrder, read } from "./support/runs";

const { agent, tool, usage } = genAi;

describe("counting", () => {
  test("usage counts on the innermost spans, even across files", () => {
    const inner = [span("chat", "wrap", usage(10, 1)), span("chat2", "root", usage(20, 2))];
    const outer = [span("wrap", "root", usage(10, 1)), span("root", "", usage(30, 3))];
    const files = { "a.jsonl": jsonl(traces(inner)), "b.jsonl": jsonl(traces(outer)) };
    return inEitherOrder(files, (logs) => {
      const expected = { usage_records: 2, input_tokens: 30, spans: 4, orphan_spans: 0 };
      expect(logs.figures("trace-1")).toMatchObject(expected);
    });
  });

  const cost = { "llm.cost.total": 0.5 };
  test.each([
    ["the outer span", { ...usage(10, 1), ...cost }, usage(10, 1)],
    ["the inner span", usage(10, 1), cost],
    ["both spans", { ...usage(10, 1), ...cost }, { ...usage(10, 1), ...cost }],
  ])("a cost on %s counts once, and so do the tokens", async (_place, outer, inner) => {
    const logs = await read(traces([span("wrap", "", outer), span("chat", "wrap", inner)]));
    const expected = { usage_records: 1, input_tokens: 10, cost: 0.5, priced_records: 1 };
    expect(logs.figures("trace-1")).toMatchObject(expected);
  });

  const lone = span("s1", "", tool("search"));
  test.each([
    ["a span", traces(lone)],
    ["a resource", { resourceSpans: { scopeSpans: [{ spans: [lone] }] } }],
    ["a batch of Tempo", { batches: { scopeSpans: { spans: lone } } }],
  ])("%s that was saved without its list is read", async (_part, request) => {
    const logs = await read(request);
    expect(logs.figures("trace-1")).toMatchObject({ spans: 1, tool_calls: 1 });
  });

  test("a trace from Tempo's second API is read, and cited where it stands", async () => {
    const logs = await read({ trace: traces([lone]) });
    expect(logs.actions("trace-1")).toMatchObject([
      { source: { pointer: "/trace/resourceSpans/0/scopeSpans/0/spans/0" } },
    ]);
  });

  test("a tool span that has not ended is no success", async () => {
    const logs = await read(traces([span("s1", "", tool("search"), { endTimeUnixNano: "0" })]));
    expect(logs.actions("trace-1")).toMatchObject([{ status: { state: "unknown" } }]);
  });

  test("a span that is exported twice counts once", async () => {
    const first = span("s1", "", tool("search"));
    const logs = await read(traces([first]), traces([{ ...first, endTimeUnixNano: nanos(4) }]));
    expect(logs.figures("trace-1")).toMatchObject({ spans: 1, tool_calls: 1 });
  });

  test.each(["call_1", "functions.get_weather:0"])(
    "the id %s means one call in its trace, and another in the next",
    async (id) => {
      const call = tool("search", id, { "gen_ai.conversation.id": "chat" });
      const next = span("s1", "", call, { traceId: "trace-2" });
      const logs = await read(traces([span("s1", "", call), span("s2", "s1", call), next]));
      expect(logs.figures("chat").tool_calls).toBe(2);
    },
  );

  test("a trace with no agent content has no count of calls", async () => {
    const logs = await read(traces([span("s1", "lost")]));
    expect(logs.figures("trace-1")).toMatchObject({ tool_calls: null, orphan_spans: 1 });
    expect(logs.run("trace-1").orphans).toMatchObject([{ span: "s1", parent: "lost" }]);
  });

  test("spans that are each other's parent lose nothing", async () => {
    const cycle = [span("a", "b", usage(5, 1)), span("b", "a"), span("c", "c", tool("search"))];
    const logs = await read(traces(cycle));
    expect(logs.figures("trace-1")).toMatchObject({ spans: 3, input_tokens: 5, tool_calls: 1 });
  });

  test("a very deep chain is followed to its root", async () => {
    const chain = Array.from({ length: 15_000 }, (_, n) => ({
      traceId: "trace-1",
      spanId: `s${n + 1}`,
      parentSpanId: `s${n}`,
    }));
    const ends = [span("s0", "", usage(9, 9)), span("leaf", "s15000", usage(1, 1))];
    const logs = await read(traces([...chain, ...ends]));
    expect(logs.figures("trace-1")).toMatchObject({ spans: 15_002, input_tokens: 1 });
  });
});

describe("runs", () => {
  const inSession = (id) => ({ "gen_ai.conversation.id": id });

  test("a span takes the session of its nearest ancestor, else the trace's only one", async () => {
    const other = { traceId: "trace-2" };
    const logs = await read(
      traces([span("a", "", inSession("one")), span("b", "a", inSession("two"))]),
      traces([span("c", "b", tool("nearest"))]),
      traces([span("d", "", tool("only"), other), span("e", "d", inSession("three"), other)]),
    );
    expect(logs.calls("two")).toMatchObject([{ tool: "nearest" }]);
    expect(logs.calls("three")).toMatchObject([{ tool: "only" }]);
  });

  test("a span above two sessions is in neither", async () => {
    const below = [span("b", "a", inSession("one")), span("c", "a", inSession("two"))];
    const logs = await read(traces([span("a", "", tool("above")), ...below]));
    expect(logs.calls("trace-1")).toMatchObject([{ tool: "above" }]);
  });

  test("an agent under an agent is a child run, unless another service runs it", async () => {
    const own = [span("lead", "", agent("lead")), span("helper", "lead", agent("helper"))];
    const logs = await read(
      traces([...own, span("call", "helper", tool("search"))], { "service.name": "app" }),
      traces([span("remote", "lead", agent("remote"))], { "service.name": "other" }),
    );
    expect(logs.figures("trace-1")).toMatchObject({ subagents: 1, tool_calls: 0, agent: "lead" });
    const child = { parent: "trace-1", tool_calls: 1, agent: "helper" };
    expect(logs.figures("helper")).toMatchObject(child);
  });

  test("subagents of two traces that share a short span id are two runs", async () => {
    const pair = (traceId) =>
      traces([span("a", "", agent("x"), { traceId }), span("b", "a", agent("y"), { traceId })]);
    const logs = await read(pair("trace-1"), pair("trace-2"));
    const parents = logs.get("runs").items.flatMap(({ parent }) => parent ?? []);
    expect(parents.sort()).toEqual(["trace-1", "trace-2"]);
  });
});

describe("spellings", () => {
  test("hex in either case and base64 are the same id", async () => {
    const [trace, root] = ["ab".repeat(16), "cd".repeat(8)];
    const base64 = (hex) => Buffer.from(hex, "hex").toString("base64");
    const child = span(base64("ef".repeat(8)), base64(root), {}, { traceId: base64(trace) });
    const parent = span(root.toUpperCase(), "", {}, { traceId: trace.toUpperCase() });
    const logs = await read(traces([child, parent]));
    expect(logs.figures(trace)).toMatchObject({ spans: 2, orphan_spans: 0 });
  });

  test("Tempo's wrapper, with times as numbers and counts as text", async () => {
    const times = { startTimeUnixNano: Number(nanos(1)), endTimeUnixNano: Number(nanos(3)) };
    const spans = [span("s1", "", usage("12", "3"), times)];
    const logs = await read({ batches: [{ instrumentationLibrarySpans: [{ spans }] }] });
    const expected = { input_tokens: 12, started: at(1), ended: at(3) };
    expect(logs.figures("trace-1")).toMatchObject(expected);
  });

  test("zeros are no parent and no start", async () => {
    const root = span("s1", "0".repeat(16), tool("search"), { startTimeUnixNano: "0" });
    const logs = await read(traces([root]));
    expect(logs.figures("trace-1").orphan_spans).toBe(0);
    expect(logs.calls("trace-1")).toMatchObject([{ duration_ms: null }]);
  });

  test("a small count of nanoseconds is not read as seconds", async () => {
    const logs = await read(traces([span("s1", "", {}, { startTimeUnixNano: 1_700_000_000 })]));
    expect(logs.run("trace-1").started.state).toBe("unknown");
  });

  test.each([
    [{}, { status: { code: 2 } }, "error"],
    [{}, { status: { code: "STATUS_CODE_ERROR" } }, "error"],
    [{ "error.type": "timeout" }, {}, "error"],
    [{ "error.type": "<class 'ValueError'>" }, {}, "error"],
    [{ "error.type": "" }, {}, "success"],
    [{}, { events: [{ name: "exception" }] }, "error"],
    [{}, { events: [{ name: "exception" }], status: { code: 1 } }, "success"],
    [{}, { name: "claude_code.tool" }, null],
    [{}, { status: { code: "STATUS_CODE_OK" } }, "success"],
  ])("a tool span with %j and %j is %s", async (values, more, status) => {
    const logs = await read(traces([span("s1", "", tool("search", "c1", values), more)]));
    expect(logs.calls("trace-1")).toMatchObject([{ status, verdict: null }]);
  });

  test("OpenInference gives tools, tokens and a reported cost", async () => {
    const kind = "openinference.span.kind";
    const llm = { [kind]: "LLM", "llm.token_count.prompt": 8, "llm.cost.total": 0.5 };
    const unnamed = span("s2", "", { [kind]: "TOOL" }, { name: "lookup" });
    const logs = await read(traces([span("s1", "", llm), unnamed]));
    expect(logs.calls("trace-1")).toMatchObject([{ tool: "lookup" }]);
    expect(logs.figures("trace-1")).toMatchObject({ input_tokens: 8, output_tokens: null });
    expect(logs.run("trace-1").cost).toMatchObject({ state: "reported", value: 0.5 });
  });
});
