import { expect, test } from "vitest";
import { claude } from "./support/lines";
import { read } from "./support/runs";

const s = claude("session-1");
const launched = (agentId) => ({ toolUseResult: { agentId, status: "async_launched" } });
const notice = (id, status) => ({
  type: "text",
  text: `<task-notification><tool-use-id>${id}</tool-use-id><status>${status}</status>`,
});

test("each notification in one message ends its own subagent", async () => {
  const logs = await read(
    s.call(1, "c1", "Agent"),
    s.result(2, "c1", {}, launched("a1")),
    s.call(3, "c2", "Agent"),
    s.result(4, "c2", {}, launched("a2")),
    s.prompt(5, [notice("c1", "completed"), notice("c2", "failed")]),
  );
  expect(logs.calls("session-1").map(({ status }) => status)).toEqual(["success", "error"]);
  expect(logs.figures("session-1").errored_results).toBe(1);
});

test.each([
  ["failed", "error"],
  ["killed", null],
])("a background command that was started and %s has the status %s", async (ending, status) => {
  const started = [s.call(1, "c1", "Bash"), s.result(2, "c1")];
  const logs = await read(started, s.prompt(3, [notice("c1", ending)]));
  expect(logs.calls("session-1")).toMatchObject([{ status }]);
});

test("a notification in the middle of a turn ends its call, and a quoted one does not", async () => {
  const prompt = notice("c1", "failed").text;
  const logs = await read(
    [s.call(1, "c1", "Bash"), s.result(2, "c1"), s.call(3, "c2", "Bash"), s.result(4, "c2")],
    s.prompt(5, "", { type: "attachment", attachment: { type: "queued_command", prompt } }),
    s.prompt(6, `What does this mean? ${notice("c2", "failed").text}`),
  );
  expect(logs.calls("session-1").map(({ status }) => status)).toEqual(["error", "success"]);
});

test("a notification does not undo a denial", async () => {
  const denied = s.result(2, "c1", { is_error: true }, { toolDenialKind: "permission-rule" });
  const logs = await read(
    s.call(1, "c1", "Bash"),
    denied,
    s.prompt(3, [notice("c1", "completed")]),
  );
  expect(logs.calls("session-1")).toMatchObject([{ status: "denied", ran: false }]);
});
