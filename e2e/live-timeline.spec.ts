import { appendFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { actionLines, audit } from "./support/records";
import { expect, rowsOf, selectedRow, test, visit } from "./support/test";

/** Opens a watched slice of the actions `from` to `to`. */
async function openTimeline(page, serve, from, to) {
  const files = { "audit.json": audit("live"), "actions.jsonl": actionLines(from, to) };
  const { url, folder } = await serve(files, "--watch");
  await visit(page, `${url}/slices`);
  await page.getByRole("link", { name: "live", exact: true }).click();
  await expect(page.getByText(`${to - from + 1} entries`)).toBeVisible();
  return folder;
}

const addActions = (folder, from, to) =>
  appendFileSync(path.join(folder, "actions.jsonl"), actionLines(from, to));
const rowsAt = (page, time) => rowsOf(page, "Timeline").filter({ hasText: time });
const scrollList = (page, top) =>
  page.getByRole("group", { name: "Entries" }).evaluate((list, y) => list.scrollTo(0, y), top);

test("an entry that comes in above the selected one leaves the reader's rows in place", async ({
  page,
  serve,
}) => {
  const folder = await openTimeline(page, serve, 2, 300);
  await page.keyboard.press("j");
  await expect(selectedRow(page)).toContainText("00:00:02");

  await scrollList(page, 3200);
  const row = rowsAt(page, "00:01:45");
  const { y } = await row.boundingBox();
  addActions(folder, 1, 1);
  await expect(row).toContainText("105");
  await expect.poll(async () => (await row.boundingBox()).y).toBe(y);

  await page.keyboard.press("j");
  await expect(selectedRow(page)).toContainText("00:00:03");
});

test("a selected entry that is out of view keeps up with those that come in above it", async ({
  page,
  serve,
}) => {
  const folder = await openTimeline(page, serve, 101, 400);
  await scrollList(page, 3200);
  await rowsAt(page, "00:03:25").getByText("file_read").click();
  await page.keyboard.press("Escape");
  await scrollList(page, 6400);
  const row = rowsAt(page, "00:05:05");
  const { y } = await row.boundingBox();

  addActions(folder, 1, 100);
  await expect(row).toContainText(/^305/);
  await expect.poll(async () => (await row.boundingBox()).y).toBe(y);
});

test("a paused timeline that is scrolled on shows no entry twice", async ({ page, serve }) => {
  const folder = await openTimeline(page, serve, 6, 300);
  await page.getByRole("button", { name: "Pause" }).click();
  addActions(folder, 1, 5);
  await expect(page.getByRole("region", { name: "Live" })).toContainText("There is more");

  const mapped = page.waitForResponse(/api\/minimap/);
  await scrollList(page, 700);
  await expect(rowsAt(page, "00:00:40")).toHaveCount(1);
  await expect(rowsAt(page, "00:00:33")).toHaveCount(1);
  await expect(page.getByText("300 entries")).toBeVisible();
  expect(await (await mapped).json()).toMatchObject({ total: 300 });
});

test("a paused timeline that has lost entries waits for none of them", async ({ page, serve }) => {
  const folder = await openTimeline(page, serve, 1, 300);
  await page.getByRole("button", { name: "Pause" }).click();
  const governance_record_refs = Array.from({ length: 50 }, (_, index) => `act-${index + 1}`);
  const narrowed = audit("live", { governance_record_refs });
  writeFileSync(path.join(folder, "audit.json"), JSON.stringify(narrowed));
  await expect(page.getByRole("region", { name: "Live" })).toContainText("There is more");

  await scrollList(page, 6400);
  await expect(page.getByText("50 entries")).toBeVisible();
  await expect(rowsOf(page, "Timeline").last()).toContainText("00:00:50");
});

test("entries that could not be fetched can be asked for again", async ({
  page,
  serve,
  consoleErrors,
}) => {
  await openTimeline(page, serve, 1, 300);
  await page.route(/api\/timeline/, (route) => route.abort());
  await scrollList(page, 3200);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Some cannot be shown");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(rowsAt(page, "00:01:45")).toBeVisible();
  await expect(page.getByRole("main").getByRole("alert")).toBeHidden();
  expect(consoleErrors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
});

test("closing the source pane far from where it opened puts the focus on the selected entry", async ({
  page,
  serve,
}) => {
  await openTimeline(page, serve, 1, 300);
  await rowsAt(page, "00:00:01").getByText("file_read").click();
  await scrollList(page, 3200);
  await rowsAt(page, "00:01:45").getByText("file_read").click();
  await page.getByRole("button", { name: "Close the source" }).click();
  await expect(selectedRow(page)).toBeFocused();
});
