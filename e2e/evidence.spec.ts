import { readFileSync } from "node:fs";
import { COMPLETE_SLICE } from "../tests/support/complete-slice";
import { expect, rowsOf, sourcePane, test, visit } from "./support/test";

test("an auditor goes from a missing cell to the line that requires it", async ({ page }) => {
  await visit(page, "/evidence");
  await page.getByRole("button", { name: "Only slices with gaps" }).click();
  const rows = rowsOf(page, "Work Slices");
  await expect(rows).toHaveCount(9);

  const cell = rows.filter({ hasText: "fix-rounding-114" }).getByRole("link", { name: "missing" });
  await expect(cell).toHaveAccessibleDescription(/human review is missing/);
  await cell.click();
  await expect(sourcePane(page).locator("mark")).toContainText("human_review_required: true");
  const [, file, line] = /(\/\S+plan\.yaml):(\d+)/.exec(await sourcePane(page).innerText());
  expect(readFileSync(file, "utf8").split("\n")[line - 1]).toContain("human_review_required: true");

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Report on 9 slices" }).click();
  const report = readFileSync(await (await download).path(), "utf8");
  expect(report).toContain("<h2>fix-rounding-114</h2>");
  expect(report).not.toContain("docs-fix-101");
});

test("ten thousand actions that break one rule are one row that opens", async ({ page, serve }) => {
  const lines = Array.from({ length: 10_000 }, (_, at) =>
    JSON.stringify({ ...COMPLETE_SLICE.send, action_id: `act-${at}`, permission_decision: "deny" }),
  );
  const { url } = await serve({ "actions.jsonl": lines.join("\n") });
  await visit(page, `${url}/evidence`);
  await rowsOf(page, "Findings by rule")
    .filter({ hasText: "commit-needs-authorisation" })
    .getByRole("link", { name: "1", exact: true })
    .click();
  await expect(rowsOf(page, "findings")).toHaveCount(1);
  await page.getByRole("link", { name: "10,000 AHGE records with tool refund_send" }).click();
  await expect(rowsOf(page, "action records").first()).toContainText("refund_send");
  await expect(page.getByRole("main")).toContainText("10,000");
});

test("the rules page lists every rule, and why records cannot decide some", async ({ page }) => {
  const { items } = await (await page.request.get("/api/rules")).json();
  await visit(page, "/rules");
  await expect(page.locator("tbody tr")).toHaveCount(items.length);
  const reasons = items.flatMap(({ undecidable }) => undecidable ?? []);
  await expect(rowsOf(page, "Rules that records cannot decide")).toContainText(reasons);
});
