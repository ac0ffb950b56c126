import { actionLines, audit } from "./support/records";
import { expectSound } from "./support/sound";
import { expect, holdPages, ready, rowsOf, sourcePane, test, visit } from "./support/test";

test("a filter shows its counts, keeps or excludes, and exports the same rows", async ({
  page,
}) => {
  await visit(page, "/slices");
  const rows = rowsOf(page, "Work Slices");
  await page.getByRole("button", { name: "Vehicle" }).click();
  await page.getByRole("checkbox", { name: "loop 8" }).click();
  await expect(rows).toHaveCount(8);

  const address = await page.getByRole("link", { name: "JSON" }).getAttribute("href");
  const exported = await (await page.request.get(address)).json();
  await expect(rows.getByRole("rowheader")).toHaveText(exported.items.map(({ id }) => id));

  await page.getByRole("button", { name: "Exclude loop" }).click();
  await expect(rows).toHaveCount(22);
  await page.goBack();
  await expect(rows).toHaveCount(8);
});

test("the pager reaches every row", async ({ page }) => {
  await visit(page, "/slices");
  await expect(page.getByText("25 of 30 Work Slices")).toBeVisible();
  await page.getByRole("link", { name: "Next", exact: true }).click();
  await expect(rowsOf(page, "Work Slices")).toHaveCount(5);
  await expect(page.getByRole("link", { name: "Next", disabled: true })).toBeFocused();
  await page.getByRole("link", { name: "First", exact: true }).click();
  await expect(rowsOf(page, "Work Slices")).toHaveCount(25);
});

test("an end of the period that is left alone keeps its time of day", async ({ page }) => {
  await visit(page, "/actions?from=2026-06-04T10:00:00Z&to=2026-06-09T03:00:00Z");
  await page.getByRole("button", { name: "2026-06-04" }).click();
  await expect(page.getByLabel("Last day")).toHaveValue("2026-06-09");
  await page.getByLabel("First day").fill("2026-06-02");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page).toHaveURL(/from=2026-06-02&to=2026-06-09T03%3A00%3A00Z/);
});

test("a period that ends before it starts is refused in its form", async ({ page }) => {
  await visit(page, "/actions");
  await page.getByRole("button", { name: "Any time" }).click();
  await page.getByLabel("First day").fill("2026-06-09");
  await page.getByLabel("Last day").fill("2026-06-02");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.getByLabel("Last day")).toBeFocused();

  await page.getByLabel("Last day").fill("2026-06-09");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page).toHaveURL(/from=2026-06-09&to=2026-06-10/);
});

test("a reload restores the filter, the row, the columns and the pane", async ({ page }) => {
  await visit(page, "/slices?q=rounding");
  await page.getByRole("button", { name: "Columns" }).click();
  await page.getByRole("checkbox", { name: "Tokens" }).click();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "loop_until_done" }).click();
  await expect(sourcePane(page).locator("mark")).toContainText("loop_until_done");

  await page.reload();
  await ready(page);
  await expect(page.locator("tr[aria-current]")).toContainText("fix-rounding-114");
  await expect(page.getByRole("columnheader", { name: "Tokens" })).toHaveCount(0);
  await expect(sourcePane(page).locator("mark")).toContainText("loop_until_done");
  await expectSound(page);
});

test("a menu of very many values fetches them when it is opened", async ({ page, serve }) => {
  const { url } = await serve({
    "audit.json": audit("many"),
    "actions.jsonl": actionLines(1, 600, (number) => ({ tool_name: `tool-${number}` })),
  });
  await visit(page, `${url}/actions`);
  expect(await page.content()).not.toContain("tool-123");
  await page.getByRole("button", { name: "Tool", exact: true }).click();
  await page.getByRole("textbox", { name: "Find a tool" }).fill("123");
  await page.getByRole("checkbox", { name: "tool-123 1" }).click();
  await expect(rowsOf(page, "action records")).toHaveText([/tool-123/]);
  await expect(page.getByRole("checkbox", { name: "tool-123 1" })).toBeChecked();
});

test("a bad filter is explained, and can be cleared", async ({ page }) => {
  await visit(page, "/slices?from=yesterday");
  await expect(page.getByRole("main")).toContainText("from:");
  // Pages and the API are bundled apart, and each must still know a refusal when it sees one.
  expect((await page.request.get("/api/slices?from=yesterday")).status()).toBe(400);
  await page.getByRole("link", { name: "Clear the filters" }).click();
  await expect(rowsOf(page, "Work Slices")).toHaveCount(25);
});

test("a list fits a small laptop, and in less room shades the side that has more", async ({
  page,
}) => {
  await visit(page, "/actions");
  const list = page.getByRole("group", { name: "action records" });
  const lastColumn = page.getByRole("columnheader", { name: "Findings" });
  const shadeOffsets = () =>
    list.evaluate((element) => getComputedStyle(element).boxShadow.match(/-?14px/g));

  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(lastColumn).toBeInViewport({ ratio: 0.9 });
  await page.setViewportSize({ width: 1000, height: 720 });
  await expect.poll(shadeOffsets).toEqual(["-14px"]);
  await list.evaluate((element) => element.scrollTo(element.scrollWidth, 0));
  await expect.poll(shadeOffsets).toEqual(["14px"]);
  await page.setViewportSize({ width: 1440, height: 720 });
  await expect.poll(shadeOffsets).toBeNull();
});

test("choices made while the rows are on their way all count", async ({ page }) => {
  await visit(page, "/actions");
  const letThrough = await holdPages(page);
  await page.getByRole("button", { name: "Verdict", exact: true }).click();
  for (const name of [/^deny/, /^allow/]) await page.getByRole("checkbox", { name }).click();
  await page.getByRole("button", { name: "Tool", exact: true }).click();
  await page.getByRole("checkbox", { name: /^db_migrate/ }).click();
  letThrough();
  await expect(page).toHaveURL("/actions?verdict=deny&verdict=allow&tool=db_migrate");
});

test("the pager waits for the rows of a new filter", async ({ page, serve }) => {
  const { url } = await serve({ "actions.jsonl": actionLines(1, 120) });
  await visit(page, `${url}/actions`);
  const letThrough = await holdPages(page);
  const next = page.getByRole("link", { name: "Next", exact: true });
  await page.getByRole("button", { name: "Unlinked" }).click();
  await expect(next).toBeDisabled();
  letThrough();
  await next.click();
  await expect(page).toHaveURL(/linked=false&cursor=/);
});

test("chips and toggles follow each choice before its rows have come", async ({ page }) => {
  await visit(page, "/actions?linked=false&skill=a&skill=b&skill=c");
  const letThrough = await holdPages(page);
  await page.getByRole("button", { name: "Unlinked" }).click();
  for (const name of [/Skill: a/, /Skill: b/]) await page.getByRole("button", { name }).click();
  await expect(page.getByRole("button", { name: "Remove" })).toHaveText([/Skill: c/]);
  letThrough();
  await expect(page).toHaveURL("/actions?skill=c");
});

test("a search that is cleared before its rows have come stays cleared", async ({ page }) => {
  await visit(page, "/slices");
  const letThrough = await holdPages(page);
  const box = page.getByRole("searchbox");
  await box.fill("log");
  await box.press("Enter");
  await expect(box).toHaveAttribute("data-on", "true");
  await box.clear();
  letThrough();
  await expect(box).toHaveAttribute("data-on", "false");
  await expect(page).toHaveURL("/slices");
});
