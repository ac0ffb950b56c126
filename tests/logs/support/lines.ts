// Small logs of each format. A builder gives one line; `jsonl` makes a file of them.

export const at = (second) => new Date(Date.UTC(2026, 5, 1, 12, 0, second)).toISOString();
export const jsonl = (...lines) =>
  lines
    .flat()
    .map((line) => `${JSON.stringify(line)}\n`)
    .join("");

/** Claude Code lines of one session. Each takes its second, which also gives its uuid. */
export function claude(sessionId, shared = {}) {
  const line = (second, type, message, more) => ({
    type,
    uuid: `line-${second}`,
    sessionId,
    timestamp: at(second),
    message,
    ...shared,
    ...more,
  });
  const reply = (second, id, usage, more = {}, content = [{ type: "text", text: "Done." }]) =>
    line(second, "assistant", { id, model: "model-a", content, usage }, more);
  return {
    reply,
    prompt: (second, content = "Go on.", more = {}) => line(second, "user", { content }, more),
    call: (second, id, name, input = {}, more = {}) =>
      reply(second, `msg-${second}`, tokens(1, 1), more, [{ type: "tool_use", id, name, input }]),
    result: (second, id, block = {}, more = {}) => {
      const content = [{ type: "tool_result", tool_use_id: id, content: "Fine.", ...block }];
      return line(second, "user", { content }, more);
    },
  };
}

export const tokens = (input_tokens, output_tokens) => ({ input_tokens, output_tokens });

const envelope = (second, type, payload) => ({ timestamp: at(second), type, payload });

export const codex = {
  line: envelope,
  meta: (second, id, more = {}) => envelope(second, "session_meta", { id, ...more }),
  turn: (second, turn_id) => envelope(second, "event_msg", { type: "task_started", turn_id }),
  event: (second, type, more) => envelope(second, "event_msg", { type, ...more }),
  item: (second, type, more) => envelope(second, "response_item", { type, ...more }),
  call: (second, call_id, name = "shell") =>
    codex.item(second, "function_call", { call_id, name, arguments: "{}" }),
  output: (second, call_id, output) =>
    codex.item(second, "function_call_output", { call_id, output }),
  count: (second, total_token_usage, last_token_usage = total_token_usage) =>
    codex.event(second, "token_count", { info: { total_token_usage, last_token_usage } }),
};

const VALUE_TYPES = { string: "stringValue", number: "doubleValue", boolean: "boolValue" };

export const attributes = (values) =>
  Object.entries(values).map(([key, value]) => ({
    key,
    value: { [VALUE_TYPES[typeof value]]: value },
  }));

export const nanos = (second) => `${Date.parse(at(second))}000000`;

export const span = (spanId, parentSpanId, values = {}, more = {}) => ({
  traceId: "trace-1",
  spanId,
  parentSpanId,
  name: "span",
  startTimeUnixNano: nanos(1),
  endTimeUnixNano: nanos(3),
  attributes: attributes(values),
  ...more,
});

export const genAi = {
  agent: (name, more = {}) => ({
    "gen_ai.operation.name": "invoke_agent",
    "gen_ai.agent.name": name,
    ...more,
  }),
  tool: (name, id, more = {}) => ({
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": name,
    ...(id && { "gen_ai.tool.call.id": id }),
    ...more,
  }),
  usage: (input, output) => ({
    "gen_ai.usage.input_tokens": input,
    "gen_ai.usage.output_tokens": output,
  }),
};

export const traces = (spans, resource = {}) => ({
  resourceSpans: [{ resource: { attributes: attributes(resource) }, scopeSpans: [{ spans }] }],
});

export const logs = (...logRecords) => ({ resourceLogs: [{ scopeLogs: [{ logRecords }] }] });

export const bash = (id) => ({ tool_name: "Bash", tool_use_id: id });

export const claudeEvent = (second, session, name, values) => ({
  timeUnixNano: nanos(second),
  body: { stringValue: `claude_code.${name}` },
  attributes: attributes({ "event.name": name, "session.id": session, ...values }),
});

export const codexEvent = (second, session, name, values) => ({
  timeUnixNano: "0",
  observedTimeUnixNano: nanos(second + 30),
  body: null,
  attributes: attributes({
    "event.name": `codex.${name}`,
    "event.timestamp": at(second),
    "conversation.id": session,
    ...values,
  }),
});

/** An object of Gemini CLI's own file. */
export const geminiEvent = (second, name, values) => ({
  hrTime: [Date.parse(at(second)) / 1000, 0],
  resource: { _rawAttributes: [["service.name", "gemini-cli"]] },
  attributes: { "event.name": name, "session.id": "gemini-1", ...values },
  _body: "A sentence.",
});

export const indented = (...objects) =>
  objects.map((object) => `${JSON.stringify(object, null, 2)}\n`).join("");
