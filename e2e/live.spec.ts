import { appendFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { actionLines, audit, selection } from "./support/records";
import { expectSound } from "./support/sound";
import {
  expect,
  fact,
  holdPages,
  rowsOf,
  selectedRow,
  sourcePane,
  test,
  visit,
} from "./support/test";

test("a watched slice grows without losing the reader's place", async ({ page, serve }) => {
  const files = {
    "plan.json": selection("live"),
    "audit.json": audit("live"),
    "actions.jsonl": actionLines(1, 200),
  };
  const { url, folder } = await serve(files, "--watch");
  const append = (from, to) =>
    appendFileSync(path.join(folder, "actions.jsonl"), actionLines(from, to));
  const notice = page.getByRole("region", { name: "Live" });

  // The server answers before its first ingest has ended.
  await visit(page, `${url}/slices`);
  await page.getByRole("link", { name: "live", exact: true }).click();
  const list = page.getByRole("group", { name: "Entries" });
  await list.evaluate((element) => element.scrollTo(0, 3200));
  await rowsOf(page, "Timeline").filter({ hasText: "00:01:45" }).getByText("file_read").click();
  await expect(sourcePane(page)).toContainText('"act-105"');
  const scrolled = await list.evaluate((element) => element.scrollTop);

  append(201, 210);
  await expect(page.getByText("210 entries")).toBeVisible();
  await expect(notice).toContainText("Brought up to date");
  await expect(selectedRow(page)).toContainText("00:01:45");
  await expect(sourcePane(page)).toContainText('"act-105"');
  expect(await list.evaluate((element) => element.scrollTop)).toBe(scrolled);

  await notice.getByRole("button", { name: "Pause" }).click();
  append(211, 220);
  await expect(notice).toContainText("There is more");
  await expect(page.getByText("210 entries")).toBeVisible();
  await notice.getByRole("button", { name: "Resume" }).click();
  await expect(page.getByText("220 entries")).toBeVisible();

  await test.step("an edit shows beside the version that it superseded", async () => {
    const edited = selection("live", "Tidy the ledger", "loop");
    writeFileSync(path.join(folder, "plan.json"), JSON.stringify(edited, null, 2));
    await fact(page, "Vehicle").getByRole("link", { name: "loop", exact: true }).click();
    const versions = sourcePane(page).locator("section", { hasText: "Other versions" });
    await expect(versions.getByRole("definition")).toHaveText(['"single_agent"', '"loop"']);
    await expectSound(page);
  });
});

test("pages say that a first ingest is under way, and fill when it ends", async ({
  page,
  serve,
}) => {
  // Holding the write lock keeps the ingest from ending.
  const database = test.info().outputPath("held.db");
  const holder = new Sqlite(database).exec("BEGIN IMMEDIATE");
  const { url } = await serve({ "plan.json": selection("live") }, "--watch", "--db", database);

  for (const address of ["/slices", "/usage", "/evidence", "/routes", "/evaluations", "/"]) {
    await visit(page, url + address);
    await expect(page.getByRole("main")).toContainText("The first ingest is under way");
    await expect(page.getByRole("main")).not.toContainText("observatory serve");
  }
  holder.close();
  await expect(page.getByRole("link", { name: "live", exact: true })).toBeVisible();
});

test("keys pressed while a list refreshes all count, and nothing reloads or scrolls", async ({
  page,
  serve,
}) => {
  const { url, folder } = await serve({ "actions.jsonl": actionLines(1, 20) }, "--watch");
  const append = (number) =>
    appendFileSync(path.join(folder, "actions.jsonl"), actionLines(number, number));
  await page.setViewportSize({ width: 1440, height: 500 });
  await visit(page, `${url}/actions?order=asc`);
  await expect(rowsOf(page, "action records")).toHaveCount(20);
  const loads = [];
  page.on("request", (request) => request.isNavigationRequest() && loads.push(request.url()));

  await page.keyboard.press("j");
  for (const count of [21, 22, 23]) {
    const refreshing = page.waitForRequest(/_rsc=/);
    append(count);
    await refreshing;
    await page.keyboard.press("j");
    await expect(rowsOf(page, "action records")).toHaveCount(count);
  }
  await expect(selectedRow(page)).toContainText("00:00:04");

  await page.evaluate(() => scrollTo(0, 300));
  append(24);
  await expect(rowsOf(page, "action records")).toHaveCount(24);
  expect(await page.evaluate(() => scrollY)).toBe(300);
  expect(loads).toEqual([]);
});

test("a list is held while newer rows would push the selected one off it", async ({
  page,
  serve,
}) => {
  const { url, folder } = await serve({ "actions.jsonl": actionLines(1, 3) }, "--watch");
  await visit(page, `${url}/actions`);
  const rows = rowsOf(page, "action records");
  await expect(rows).toHaveCount(3);
  await page.keyboard.press("j");
  await expect(selectedRow(page)).toContainText("00:00:03");

  appendFileSync(path.join(folder, "actions.jsonl"), actionLines(4, 300));
  const showLatest = page.getByRole("button", { name: "Show the latest" });
  await expect(showLatest).toBeVisible();
  await expect(selectedRow(page)).toContainText("00:00:03");
  await expectSound(page);

  await showLatest.click();
  await expect(rows.first()).toContainText("00:05:00");
  await expect(showLatest).toBeHidden();
});

test("a selected finding stays selected as others come in above it", async ({ page, serve }) => {
  const { url, folder } = await serve({ "late.json": audit("zeta") }, "--watch");
  await visit(page, `${url}/findings?rule=reference-resolves`);
  await page.keyboard.press("j");
  await expect(selectedRow(page)).toContainText("zeta");

  const earlier = audit("alpha", { execution_id: "exec-2" });
  appendFileSync(path.join(folder, "early.json"), JSON.stringify(earlier));
  await expect(rowsOf(page, "findings")).toHaveText([/alpha/, /zeta/]);
  await expect(selectedRow(page)).toContainText("zeta");
});

test("during a slow refresh the page still answers, and a key does not undo a link", async ({
  page,
  serve,
}) => {
  const { url, folder } = await serve({ "actions.jsonl": actionLines(1, 5) }, "--watch");
  await visit(page, `${url}/actions?tool=file_read`);
  await expect(rowsOf(page, "action records")).toHaveCount(5);
  const letThrough = await holdPages(page);
  const refreshing = page.waitForRequest(/_rsc=/);
  appendFileSync(path.join(folder, "actions.jsonl"), actionLines(6, 6));
  await refreshing;

  await page.getByRole("button", { name: "Columns" }).click();
  for (const name of ["Kind", "Tool"]) await page.getByRole("checkbox", { name }).click();
  await expect(page.getByRole("columnheader", { name: /Kind|Tool/ })).toHaveCount(0);

  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Work Slices" }).click();
  await page.keyboard.press("j");
  letThrough();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Work Slices");
  await expect(page).toHaveURL(`${url}/slices`);
});

test("a refresh leaves the focus on the same record", async ({ page, serve }) => {
  const { url, folder } = await serve({ "late.json": selection("zeta") }, "--watch");
  await visit(page, `${url}/slices`);
  const link = page.getByRole("link", { name: "zeta", exact: true });
  await link.focus();
  writeFileSync(path.join(folder, "early.json"), JSON.stringify(selection("alpha")));
  await expect(rowsOf(page, "Work Slices")).toHaveText([/alpha/, /zeta/]);
  await expect(link).toBeFocused();
});

test("an address that is not found yet opens when an ingest brings it", async ({
  page,
  serve,
  consoleErrors,
}) => {
  const { url, folder } = await serve({ "early.json": selection("alpha") }, "--watch");
  await visit(page, `${url}/slices/zeta`);
  await expect(page.getByRole("heading", { name: "Not found" })).toBeVisible();
  writeFileSync(path.join(folder, "late.json"), JSON.stringify(selection("zeta")));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tidy the ledger");
  expect(consoleErrors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
});
