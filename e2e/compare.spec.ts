import { execFileSync } from "node:child_process";
import { audit, selection } from "./support/records";
import { BIN } from "./support/server";
import { expectSound } from "./support/sound";
import { expect, rowsOf, test, visit } from "./support/test";

function rowNamed(page, name) {
  return rowsOf(page, "Comparison").filter({
    has: page.getByRole("rowheader", { name, exact: true }),
  });
}

test("two slices stand side by side, with their differences marked", async ({ page }) => {
  await visit(page, "/slices/fix-rounding-114");
  await page.getByRole("link", { name: "Compare" }).click();
  await page.getByRole("searchbox", { name: "Find a slice" }).fill("export");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/q=export/);
  await expect(page.getByRole("searchbox", { name: "Find a slice" })).toBeFocused();
  await expectSound(page);
  await page.getByRole("link", { name: "debug-export-107" }).click();

  await expect(rowNamed(page, "Vehicle").getByRole("cell")).toHaveText(["loop", "loop", "same"]);
  await expect(rowNamed(page, "Tokens").getByRole("cell")).toHaveText([
    "18,420",
    "26,150",
    "differs",
  ]);
  await expect(rowNamed(page, "db_migrate")).toContainText(/not named\s*differs/);
  await expect(rowNamed(page, "commit-needs-authorisation")).toContainText(/1 broken\s*none/);
  await expectSound(page);
});

test("a value that one side lacks is not said to differ", async ({ page }) => {
  await visit(page, "/compare?slice=date-picker-127&slice=api-examples-129");
  await expect(rowNamed(page, "Tokens")).toContainText("one side only");
  await expect(rowNamed(page, "Cost")).toContainText("no value");
});

test("two runs are compared by their fields and tools", async ({ page }) => {
  await visit(page, "/compare?run=ac2e6a0fa58587ab9&run=a15037fba53dcf2f0");
  await expect(rowNamed(page, "Agent")).toContainText("same");
  await expect(rowNamed(page, "Tool calls").getByRole("cell")).toHaveText(["4", "3", "differs"]);
  await expect(rowNamed(page, "Grep").getByRole("cell")).toHaveText([
    "2 calls",
    "none recorded",
    "differs",
  ]);
});

test("one id in two projects gives two sides, each with its project", async ({ page, serve }) => {
  const { url, folder } = await serve({ "plan.json": selection("twin") });
  const again = ["ingest", folder, "--project", "billing", "--db", `${folder}.db`];
  execFileSync(process.execPath, [BIN, ...again], { stdio: "ignore" });

  await visit(page, `${url}/compare?slice=twin`);
  const candidates = page.getByRole("main").getByRole("listitem");
  await expect(candidates).toHaveText(["twin in billing Tidy the ledger"]);
  await candidates.getByRole("link").click();
  const sides = page.getByRole("columnheader", { name: "twin" });
  await expect(sides).toHaveText([/^twin\s*Replace/, /^twin in billing/]);
});

test("a difference can be seen in the row that is marked for it", async ({ page, serve }) => {
  const ran = (id, runtime) =>
    audit(id, { execution_id: id, skill_used: "tidy", cost: { runtime } });
  const { url } = await serve({
    "a.json": ran("a", "1h 5m 10s"),
    "b.json": ran("b", "1h 5m 20s"),
    "contract.json": {
      agent_harness_contract: {
        contract_id: "ahc-1",
        task_id: "a",
        autonomy_level: "advise",
        allowed_skills: ["tidy"],
      },
    },
  });
  await visit(page, `${url}/compare?slice=a&slice=b`);
  const cellsOf = (name) => rowNamed(page, name).first().getByRole("cell");
  await expect(cellsOf("Duration")).toHaveText(["1 h 5 min 10 s", "1 h 5 min 20 s", "differs"]);
  await expect(cellsOf("Skills")).toHaveText(["tidy", "tidy", "declared differently"]);
});
