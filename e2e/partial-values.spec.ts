import { claude, jsonl, tokens } from "../tests/logs/support/lines";
import { actionLines, audit, selection } from "./support/records";
import { expectSound } from "./support/sound";
import { expect, rowsOf, test, visit } from "./support/test";

test("the chart and the search say what they enlarge and cut", async ({ page, serve }) => {
  const decided = (number) => ({ permission_decision: number === 1 ? "deny" : "allow" });
  const { url } = await serve({ "actions.jsonl": actionLines(1, 200, decided) });
  await visit(page, `${url}/usage`);
  await expect(page.getByRole("main")).toContainText("A count under 4 is drawn at that height");

  await page.keyboard.press("Control+k");
  await page.keyboard.type("act-1");
  await expect(page.getByRole("group", { name: "Records (the first 10)" })).toBeVisible();
});

test("a run says that part of its log could not be read", async ({ page, serve }) => {
  const log = (run) => jsonl(claude(run).reply(1, `${run}-1`, tokens(1, 1)));
  const { url } = await serve({ "whole.jsonl": log("whole"), "torn.jsonl": `${log("torn")}{"a\n` });
  const notice = page.getByText("could not be read");
  await visit(page, `${url}/runs/whole`);
  await expect(notice).toHaveCount(0);
  await visit(page, `${url}/runs/torn`);
  await expectSound(page);
  await notice.getByRole("link", { name: "torn.jsonl" }).click();
  await expect(page.getByRole("main")).toContainText("invalid JSON");
});

test("a comparison does not call the same what is known in part", async ({ page, serve }) => {
  const priced = (run) => claude(run).reply(1, `${run}-1`, tokens(1, 1), { costUSD: 0.5 });
  const { url } = await serve({
    "whole.jsonl": jsonl(priced("whole")),
    "part.jsonl": jsonl(priced("part"), claude("part").reply(2, "part-2", tokens(1, 1))),
    "slices.json": [audit("used"), selection("planned")],
    "actions.jsonl": actionLines(1, 1),
  });
  const rowWith = (text) => rowsOf(page, "Comparison").filter({ hasText: text });
  await visit(page, `${url}/compare?run=whole&run=part`);
  await expect(rowWith("for 1 of 2 usage records")).toContainText("partial");
  await visit(page, `${url}/compare?slice=used&slice=planned`);
  await expect(rowWith("not named")).toContainText("one side only");
});

test("a candidate that may have been chosen is not drawn as passed over", async ({
  page,
  serve,
}) => {
  const candidates = [
    { id: "kit", tier: "domain-specialist", chosen: "unknown" },
    { id: "browser", tier: "native-tool", chosen: true },
  ];
  const { url } = await serve({
    "route.json": { capability_route: { route_id: "r", candidates } },
  });
  await visit(page, `${url}/routes/r`);
  const ladder = page.getByRole("list", { name: "Tiers" });
  await expect(ladder).toContainText("chosen: unknown");
  await expect(ladder).not.toContainText("passed over");
});
