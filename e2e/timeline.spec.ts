import { actionLines, audit } from "./support/records";
import { expect, ready, rowsOf, selectedRow, sourcePane, test, visit } from "./support/test";

const ACTIONS = 5000;
const DENIED = 3358;

test("a long timeline holds few rows, and reaches any of them", async ({ page, serve }) => {
  const { url } = await serve({
    "audit.json": audit("long"),
    "actions.jsonl": actionLines(1, ACTIONS, (number) =>
      number === DENIED ? { tool_name: "send_email", permission_decision: "deny" } : {},
    ),
  });
  await visit(page, `${url}/slices/long`);
  await expect(page.getByText("5,000 entries")).toBeVisible();
  expect(await rowsOf(page, "Timeline").count()).toBeLessThan(60);

  await test.step("with room for a tool's name at any width", async () => {
    const tool = page.getByRole("columnheader", { name: "Tool", exact: true });
    for (const width of [900, 1100, 1270, 1280, 1400, 1440]) {
      await page.setViewportSize({ width, height: 900 });
      expect((await tool.boundingBox()).width, `at ${width}`).toBeGreaterThan(85);
    }
  });

  await test.step("by the scroll bar", async () => {
    const list = page.getByRole("group", { name: "Entries" });
    await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    await expect(rowsOf(page, "Timeline").last()).toContainText(/5,000.*01:23:20/);
  });

  await test.step("by the map", async () => {
    await page
      .locator(`[data-offset="${DENIED - 1}"]`)
      .last()
      .dispatchEvent("click");
    await expect(selectedRow(page)).toContainText(/3,358.*send_email.*deny/);
    await expect(selectedRow(page)).toBeInViewport();
  });

  await test.step("by a pasted link", async () => {
    await page.reload();
    await ready(page);
    await expect(selectedRow(page)).toContainText("send_email");
    await expect(selectedRow(page)).toBeInViewport();
  });

  await test.step("by key, past the end of a window", async () => {
    for (let number = DENIED + 1; number <= 3362; number += 1) {
      await page.keyboard.press("j");
      await expect(selectedRow(page)).toHaveAttribute("aria-rowindex", String(number + 1));
    }
    await page.keyboard.press("Enter");
    await expect(sourcePane(page)).toContainText('"act-3362"');
    await expect(selectedRow(page)).toBeInViewport();
  });

  await test.step("by Back from another page", async () => {
    await page.getByRole("link", { name: "Runs", exact: true }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Runs");
    await page.goBack();
    await expect(selectedRow(page)).toContainText("3,362");
  });
});

test("the selected row stays where it is as its source opens and closes", async ({
  page,
  serve,
}) => {
  const { url } = await serve({
    "audit.json": audit("short"),
    "actions.jsonl": actionLines(1, 25),
  });
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, `${url}/slices/short`);
  await page.keyboard.press("j");
  const top = async () => Math.round((await selectedRow(page).boundingBox()).y);
  const before = await top();

  await page.keyboard.press("Enter");
  await expect(sourcePane(page)).toBeVisible();
  expect(await top()).toBe(before);
  await page.keyboard.press("Escape");
  await expect(sourcePane(page)).toBeHidden();
  expect(await top()).toBe(before);
});

test("the exports of a timeline hold every entry that it shows", async ({ page, request }) => {
  await visit(page, "/slices/debug-export-107");
  const shown = await rowsOf(page, "Timeline").count();
  const download = async (name) =>
    request.get(await page.getByRole("link", { name, exact: true }).getAttribute("href"));

  const { items } = await (await download("JSON")).json();
  expect(items).toHaveLength(shown);
  const csv = await (await download("CSV")).text();
  const moment = items.find(({ kind }) => kind === "moment");
  expect(moment).toMatchObject({ project: "demo", slice: "debug-export-107" });
  expect(csv).toContain(moment.label);
});

test("an action's findings say in words how they came out", async ({ page }) => {
  await visit(page, "/slices/fix-rounding-114?tool=db_migrate&kind=ahge_action");
  await expect(rowsOf(page, "Timeline").getByRole("cell").last()).toHaveText(/^\d broken/);
});

test("keys scroll a long timeline on, past its selected row", async ({ page, serve }) => {
  const { url } = await serve({
    "audit.json": audit("long"),
    "actions.jsonl": actionLines(1, 500),
  });
  await visit(page, `${url}/slices/long`);
  await page.keyboard.press("j");
  await expect(selectedRow(page)).toBeFocused();
  await page.keyboard.press("End");
  await expect(rowsOf(page, "Timeline").last()).toContainText("500");
  await expect(page.getByRole("group", { name: "Entries" })).toBeFocused();
});
