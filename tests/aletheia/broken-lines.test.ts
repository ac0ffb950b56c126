import { expect, test } from "vitest";
import { linesOfActions } from "../support/actions";
import { COMPLETE_SLICE } from "../support/complete-slice";
import { jsonLines, Observatory } from "../support/observatory";

test("a broken line is reported by number, and its neighbours are stored", async () => {
  const { read, send } = COMPLETE_SLICE;
  const text = `${jsonLines(read)}{"action_id": "act-9", "mode"\n${jsonLines(send)}`;
  const observatory = new Observatory().write({ "actions.jsonl": text });
  const { problems } = await observatory.ingest();
  expect(problems).toMatchObject([{ line: 2, code: "invalid_json" }]);
  expect(linesOfActions(observatory).sort()).toEqual([1, 3]);
});
