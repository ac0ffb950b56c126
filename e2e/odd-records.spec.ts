import { actionLines, audit, selection } from "./support/records";
import { expectSound, expectToFitPhone } from "./support/sound";
import { expect, ready, rowsOf, sourcePane, test, visit } from "./support/test";

const ODD_IDS = [
  "team/a#1?x=2",
  "50% done",
  "a%2Fb",
  "請求 書 مرحبا",
  "..",
  "back\\slash",
  "x".repeat(200),
];
const MARKUP = "<img src=x onerror=alert(1)></script><b>bold</b>";

test("any id has a page", async ({ page, serve }) => {
  const { url } = await serve({ "plans.json": ODD_IDS.map((id, n) => selection(id, `Task ${n}`)) });
  await visit(page, `${url}/slices`);
  for (const [n, id] of ODD_IDS.entries()) {
    await page.getByRole("link", { name: id, exact: true }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Task ${n}`);
    await page.reload();
    await ready(page);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Task ${n}`);
    await expectToFitPhone(page);
    await page.getByText("Export", { exact: true }).click();
    const json = await page.getByRole("link", { name: "The slice (JSON)" }).getAttribute("href");
    expect(await (await page.request.get(url + json)).json()).toMatchObject({ id });
    await page.keyboard.press("Escape");
    await page.getByRole("main").getByRole("link", { name: "Work Slices" }).click();
  }
});

test("text from a record stays text, and only web addresses are links", async ({ page, serve }) => {
  const evidence_refs = ["javascript:alert(1)", "data:text/html,x", "https://example.com/run/1"];
  const { url } = await serve({
    "plan.json": selection("markup", MARKUP),
    "audit.json": audit("markup", { evidence_refs }),
    "actions.jsonl": actionLines(1, 1, () => ({ tool_name: MARKUP, arguments: "private words" })),
  });
  await visit(page, `${url}/slices/markup`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
  await rowsOf(page, "Timeline").getByRole("link", { name: MARKUP }).click();
  await expect(sourcePane(page).locator("mark")).toContainText(MARKUP);
  await expect(sourcePane(page)).toContainText("arguments: withheld");
  await expect(page.locator("body img, body b")).toHaveCount(0);

  await page.getByRole("link", { name: "References" }).click();
  const references = rowsOf(page, "References");
  await expect(references.filter({ hasText: "javascript:alert(1)" })).toHaveCount(1);
  const outward = references.locator("a:not([href^='?source='])");
  await expect(outward).toHaveAttribute("href", "https://example.com/run/1");
});

test("a long list is elided in the pane, but for the entry that is meant", async ({
  page,
  serve,
}) => {
  const governance_record_refs = Array.from({ length: 300 }, (_, index) => `act-${index + 1}`);
  const { url } = await serve({
    "audit.json": audit("long", { governance_record_refs }),
    "actions.jsonl": actionLines(200, 200),
  });
  await visit(page, `${url}/actions`);
  await page.getByRole("link", { name: "file_read" }).click();
  const pane = sourcePane(page);
  await pane
    .locator("section", { hasText: "In this slice because" })
    .getByRole("link")
    .last()
    .click();
  await expect(pane.locator("mark")).toHaveText('- "act-200"');
  const body = pane.getByRole("group", { name: "Stored record" });
  await expect(body).not.toContainText('"act-100"');
  await body.getByRole("button", { name: "185 more" }).click();
  await expect(body).toContainText('"act-100"');
});

test("an empty database says what to run, and an unknown id is not found", async ({
  page,
  serve,
  consoleErrors,
}) => {
  const { url } = await serve({});
  for (const path of ["/slices", "/actions", "/runs"]) {
    await visit(page, url + path);
    await expect(page.getByRole("main")).toContainText("observatory serve");
  }
  await expect(page.getByText("Demo:")).toHaveCount(0);
  await expectSound(page);

  expect((await visit(page, `${url}/slices/absent`)).status()).toBe(404);
  await expect(page.getByRole("heading", { name: "Not found" })).toBeVisible();
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining("404")]);
  await expectSound(page);
});

test("clearing the filters of a slice's page stays on that slice", async ({ page, serve }) => {
  const { url } = await serve({ "plan.json": selection("..") }, "--project", "billing");
  for (const filters of ["verdict=nonsense", "tab=records&kind=ahge_action"]) {
    await visit(page, `${url}/slices/-?id=..&project=billing&${filters}`);
    await page.getByText("Clear the filters").click();
    await expect(page).toHaveURL(/id=\.\.&project=billing(&tab=records)?$/);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tidy the ledger");
  }
});

test("an audit's many missing actions are listed a page at a time", async ({ page, serve }) => {
  const governance_record_refs = Array.from({ length: 1200 }, (_, index) => `lost-${index + 1}`);
  const { url } = await serve({ "audit.json": audit("lost", { governance_record_refs }) });
  await visit(page, `${url}/slices/lost?tab=references`);
  const references = rowsOf(page, "References");
  await expect(references).toHaveCount(100);
  await page.getByRole("link", { name: "Next", exact: true }).click();
  await expect(references.first()).toContainText("lost-101");
  await page.getByRole("link", { name: "Last", exact: true }).click();
  await expect(references.last()).toContainText("lost-1000");
  await expect(page.getByText("The first 1,000 of 1,200 are listed.")).toBeVisible();
});
