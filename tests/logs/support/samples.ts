import * as lines from "./lines";

const { claude, codex, genAi, span, tokens } = lines;

/** One file of each format, with `text` in every place where a real one can hold content. */
export function sampleFiles(text) {
  return {
    "transcript.jsonl": lines.jsonl(transcript(text)),
    "rollout.jsonl": lines.jsonl(rollout(text)),
    "early-rollout.jsonl": lines.jsonl(earlyRollout(text)),
    "traces.jsonl": lines.jsonl(traces(text)),
    "events.jsonl": lines.jsonl(events(text)),
    "gemini.log": lines.indented(...gemini(text)),
  };
}

function transcript(text) {
  const s = claude("transcript", { cwd: text, gitBranch: text, slug: text });
  const side = claude("transcript", { isSidechain: true });
  const input = { command: text, [text]: text, skill: text, subagent_type: text };
  const thinking = [{ type: "thinking", thinking: text, signature: text, name: text, id: text }];
  const notice = `<task-notification><tool-use-id>c2</tool-use-id><status>${text}</status>`;
  const launched = { agentId: "a1", status: "async_launched", prompt: text, description: text };
  return [
    { type: "summary", summary: text, leafUuid: "line-0" },
    { type: "last-prompt", lastPrompt: text, sessionId: "transcript" },
    s.prompt(1, text),
    s.reply(2, "m2", tokens(5, 1), {}, thinking),
    s.reply(3, "m2", tokens(5, text), {}, [{ type: "text", text }]),
    s.call(4, "c1", "Bash", input),
    s.result(5, "c1", { content: text, is_error: true }, { toolUseResult: { [text]: text } }),
    s.call(6, "c2", "Agent", { prompt: text, description: text, subagent_type: "Explore" }),
    s.result(7, "c2", { content: [{ type: "text", text }] }, { toolUseResult: launched }),
    s.prompt(8, `${notice}<result>${text}</result>`),
    s.call(9, "c3", "Skill", { skill: "review", args: text, command: `review ${text}` }),
    s.result(10, "c3", {}, { toolUseResult: text }),
    s.prompt(11, `<command-name>/deploy</command-name><command-args>${text}</command-args>`),
    s.prompt(12, `Base directory for this skill: ${text}`, { isMeta: true, parentUuid: "line-11" }),
    side.prompt(13, text, { parentUuid: null }),
    side.call(14, "c4", "Read", input, { parentUuid: "line-13" }),
    { type: `a sentence about ${text}`, content: text },
    s.prompt(15, `<command-name>/${text}</command-name>`),
  ];
}

function rollout(text) {
  const content = [{ type: "input_text", text: `<skill><name>review</name><path>${text}</path>` }];
  const end = { call_id: "c1", command: [text], stdout: text, changes: { [text]: text } };
  return [
    codex.meta(0, "rollout", { cwd: text, base_instructions: { text }, git: { branch: text } }),
    codex.turn(1, "turn-a"),
    codex.line(1, "turn_context", { model: "model-a", cwd: text, user_instructions: text }),
    codex.item(2, "message", { role: "user", content }),
    codex.event(2, "user_message", { message: text }),
    codex.item(3, "reasoning", { summary: [{ text }] }),
    codex.item(4, "function_call", { call_id: "c1", name: "shell", arguments: text }),
    codex.event(5, "exec_command_end", { ...end, exit_code: 0, status: { completed: text } }),
    codex.output(6, "c1", JSON.stringify({ agent_id: text })),
    codex.count(7, tokens(100, 10)),
    codex.count(8, tokens(100, 10)),
    codex.item(9, "custom_tool_call", { call_id: "c2", name: "spawn_agent", input: text }),
    codex.output(10, "c2", JSON.stringify({ agent_id: "child", nickname: text })),
    codex.item(11, "web_search_call", { action: { query: text } }),
    codex.item(12, "web_search_call", { action: { query: text } }),
    codex.event(13, "task_complete", { last_agent_message: text }),
  ];
}

function earlyRollout(text) {
  return [
    { id: "early", timestamp: lines.at(0), instructions: text, git: { branch: text } },
    { type: "function_call", call_id: "c1", name: "shell", arguments: text },
    { type: "function_call_output", call_id: "c1", output: text },
  ];
}

function traces(text) {
  const content = {
    "gen_ai.tool.call.arguments": text,
    [`gen_ai.tool.call.arguments.${text}`]: text,
    "gen_ai.tool.call.result": text,
    "gen_ai.input.messages": text,
    "gen_ai.agent.description": text,
    "input.value": text,
    "user.email": `${text}@example.com`,
    "enduser.id": text,
  };
  const more = {
    name: text,
    traceState: text,
    status: { code: 2, message: text },
    events: [{ name: text, attributes: lines.attributes({ "exception.message": text }) }],
  };
  const unnamed = { ...more, name: `answer ${text}` };
  const resource = { "process.command_line": text, "aletheia.work_slice_id": "slice-1" };
  return [
    [span("b", "a", { ...genAi.tool("search", "c1"), ...content }, more)],
    [span("c", "lost", { "openinference.span.kind": "AGENT", ...content }, unnamed)],
    [span("d", "a", { "openinference.span.kind": "TOOL", "tool.name": "lookup" }, more)],
    [span("a", "", { ...genAi.agent(`for ${text}@example.com`), ...content }, more)],
  ].map((spans) => lines.traces(spans, resource));
}

function events(text) {
  const content = { prompt: text, error: text, "user.email": `${text}@example.com` };
  const result = { tool_name: "Bash", success: "true", tool_parameters: text, arguments: text };
  const other = {
    timeUnixNano: lines.nanos(4),
    body: { stringValue: text },
    attributes: lines.attributes({ "session.id": "other", source: text, model: text }),
  };
  return [
    lines.claudeEvent(1, "claude-events", "user_prompt", content),
    lines.claudeEvent(2, "claude-events", "tool_result", { ...content, ...result }),
    lines.codexEvent(3, "codex-events", "tool_result", { ...result, output: text }),
    other,
  ].map((event) => lines.logs(event));
}

function gemini(text) {
  const call = { function_name: "shell", function_args: { [text]: text }, error: text };
  const event = { ...lines.geminiEvent(1, "gemini_cli.tool_call", call), _body: text };
  return [event, event, lines.geminiEvent(2, "gemini_cli.api_response", { response_text: text })];
}
