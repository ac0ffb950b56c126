import { actionLines, selection } from "./support/records";
import { expect, rowsOf, test, visit } from "./support/test";

const rowOf = (page, table, name) =>
  rowsOf(page, table).filter({ has: page.getByRole("rowheader", { name, exact: true }) });

test("a lead goes from a count to exactly the rows behind it", async ({ page }) => {
  await visit(page, "/");
  await page.getByRole("link", { name: "Count the usage" }).click();
  await expect(rowsOf(page, "Usage by vehicle").getByRole("rowheader")).toHaveText([
    ...["manual_prompt", "single_agent", "orchestrated_workflow", "loop", "human_led_workflow"],
    ...["conflicted", "unavailable"],
  ]);
  await expect(page.getByText("There are no rates.")).toBeVisible();
  await rowOf(page, "Usage by vehicle", "loop")
    .getByRole("link", { name: "8", exact: true })
    .click();
  await expect(rowsOf(page, "Work Slices")).toHaveCount(8);

  await visit(page, "/usage?from=2026-06-15&to=2026-06-16");
  await page.getByRole("link", { name: "Tools" }).click();
  const count = rowOf(page, "Usage by tool", "file_read").locator("a[href*='kind=ahge_action']");
  const counted = Number(await count.textContent());
  expect(counted).toBeGreaterThan(1);
  await count.click();
  const actions = rowsOf(page, "action records");
  await expect(actions).toHaveCount(counted);
  await expect(
    actions.filter({ hasText: "file_read" }).filter({ hasText: "2026-06-15" }),
  ).toHaveCount(counted);
});

test("a period says once what it leaves out, by kind", async ({ page, serve }) => {
  const { url } = await serve({
    "plan.json": selection("undated"),
    "actions.jsonl": actionLines(1, 3, (number) => (number > 1 ? { timestamp: null } : {})),
  });
  await visit(page, `${url}/usage?by=tool&from=2026-01-01`);
  await expect(page.getByText("The period leaves out")).toHaveText(
    "The period leaves out 1 Work Slice and 2 AHGE records with no time.",
  );
});

test("the chart draws one row alone, and has its table", async ({ page }) => {
  await visit(page, "/usage?by=tool");
  const marks = page.getByRole("img", { name: /per UTC day/ }).locator(".recharts-rectangle");
  await expect(marks.nth(30)).toBeVisible();
  await page.getByRole("link", { name: "db_migrate" }).click();
  await expect(marks).toHaveCount(1);

  await page.getByRole("button", { name: "Table" }).click();
  await expect(rowsOf(page, "Actions per day").locator("th, td")).toHaveText(["2026-06-15", "1"]);
  await marks.click();
  await expect(rowsOf(page, "action records")).toHaveText([/db_migrate/]);
});

test("the kind that is charted stays on another tab", async ({ page }) => {
  await visit(page, "/usage");
  const audits = page.getByRole("button", { name: "Action audit records" });
  await audits.click();
  await expect(audits).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("link", { name: "Tools" }).click();
  await expect(page).toHaveURL(/by=tool.*chart=action_audit/);
});
