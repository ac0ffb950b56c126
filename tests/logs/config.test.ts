import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { Observatory, observe } from "../support/observatory";
import { transcript } from "../support/transcripts";
import { genAi, span, traces } from "./support/lines";

const linking = (run) => `runs:\n  - { run: "${run}", slice: s }\n`;
const runsIn = (observatory) => observatory.items("runs?slice=s").map(({ id }) => id);
const LOG = { "a.jsonl": transcript("session-1") };

test("a slip in the syntax withdraws no link, and a later edit does", async () => {
  const observatory = await observe({ ...LOG, "observatory.yaml": linking("session-1") });
  const { problems } = await observatory.append("observatory.yaml", "  - { run: x").ingest();
  expect(problems).toMatchObject([{ code: "invalid_yaml" }]);
  expect(runsIn(observatory)).toEqual(["session-1"]);
  await observatory.write({ "observatory.yaml": linking("x") }).ingest();
  expect(runsIn(observatory)).toEqual([]);
});

test("a configuration that is read beside a slip takes the place of the earlier one", async () => {
  const observatory = await observe({ ...LOG, "observatory.yaml": linking("session-1") });
  await observatory.write({ "observatory.yaml": `${linking("x")}---\n[` }).ingest();
  expect(runsIn(observatory)).toEqual([]);
});

test("a link named observatory.yaml applies when it is named itself", async () => {
  const observatory = new Observatory().write({ ...LOG, "prod.yaml": linking("session-1") });
  symlinkSync("prod.yaml", observatory.path("observatory.yaml"));
  await observatory.ingest(["a.jsonl", "observatory.yaml"]);
  expect(runsIn(observatory)).toEqual(["session-1"]);
});

const TRACE = "5b8efff798038103d269b633813fc60c";

test.each([TRACE.toUpperCase(), Buffer.from(TRACE, "hex").toString("base64")])(
  "a trace is linked by its id as its file has it, %s, also when it comes later",
  async (traceId) => {
    const observatory = await observe({ "observatory.yaml": linking(traceId) });
    const trace = traces([span("a", "", genAi.tool("search"), { traceId })]);
    await observatory.write({ "trace.json": trace }).ingest();
    expect(runsIn(observatory)).toEqual([TRACE]);
  },
);
