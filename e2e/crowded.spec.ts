import { actionLines, selection } from "./support/records";
import { expectSound } from "./support/sound";
import { expect, rowsOf, test, visit } from "./support/test";

const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

test("a conflict of many values is folded, and opens without leaving the list", async ({
  page,
  serve,
}) => {
  const plans = (id: string, count: number) =>
    times(count, (index) => selection(id, "Tidy the ledger", `${id}-vehicle-${index}`));
  const { url } = await serve({ "plans.json": [...plans("few", 4), ...plans("many", 5)] });
  await visit(page, `${url}/slices`);
  await expect(page.getByRole("link", { name: /^few-vehicle/ })).toHaveCount(4);
  await expect(page.getByRole("link", { name: /^many-vehicle/ })).toHaveCount(0);

  await page.getByText("5 values").click();
  await expect(page.getByRole("link", { name: /^many-vehicle/ })).toHaveCount(5);
  expect(new URL(page.url()).pathname).toBe("/slices");
  await expectSound(page);
});

test("a slice shows ten routing decisions, and leads to them all", async ({ page, serve }) => {
  const decisions = times(12, (index) => ({
    decision_id: `route-${index}`,
    task_ref: "routed",
    selected_vehicle: "single_agent",
    selected_pattern: "single_agent",
    decision_owner: "human",
    selected_capabilities: [{ capability_id: "bookkeeping", rationale: "Money is involved" }],
  }));
  const { url } = await serve({ "routing.json": decisions, "plan.json": selection("routed") });
  await visit(page, `${url}/slices/routed`);
  await expect(page.getByRole("heading", { name: "Routing decision" })).toHaveCount(10);

  await page.getByRole("link", { name: "12 routing decisions" }).click();
  await expect(rowsOf(page, "records")).toHaveCount(12);
  await expect(rowsOf(page, "records").first()).toBeInViewport();
});

test("the list of files is sent one problem of each, and counts the rest", async ({
  page,
  serve,
}) => {
  const broken = '{"task_id": oops}\n';
  const { url } = await serve({ "few.jsonl": broken.repeat(3), "many.jsonl": broken.repeat(1200) });
  await visit(page, `${url}/sources`);
  await expect(rowsOf(page, "files")).toContainText([
    /Line 1: .*\(and 2 more\)/,
    /Line 1: .*\(and at least 1,000 more\)/,
  ]);
  const sent = await (await page.request.get(`${url}/sources`)).text();
  expect(sent.match(/invalid_json/g)).toHaveLength(2);
});

test("on paper, a list says that it goes on, and nothing is folded", async ({ page, serve }) => {
  const { url } = await serve({
    "plans.json": times(5, (index) => selection("many", "Tidy the ledger", `vehicle-${index}`)),
    "actions.jsonl": actionLines(1, 130, (number) => ({ tool_name: `tool-${number}` })),
  });
  const notice = page.getByText("This is one page of a longer list.");
  await visit(page, `${url}/usage?by=tool`);
  await expect(notice).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(notice).toBeVisible();
  await expect(page.getByRole("link", { name: "Next" })).toBeHidden();

  await visit(page, `${url}/slices`);
  const side = page.getByText("vehicle-4", { exact: true }).first();
  expect(await side.evaluate((element) => element.checkVisibility())).toBe(true);
});
