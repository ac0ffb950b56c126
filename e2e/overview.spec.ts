import { readFileSync } from "node:fs";
import { expectSound } from "./support/sound";
import { expect, rowsOf, sourcePane, test, visit } from "./support/test";

const TRACES = new URL("../data/generated/logs/otlp/support-agent-traces.jsonl", import.meta.url);
const AUDIT = { task_id: "one", agent_id: "maker", tool_name: "search", policy_verdict: "allow" };

test("with no data, the overview gives the command to run", async ({ page, serve }) => {
  const { url } = await serve({});
  for (const path of ["/", "/usage", "/evidence", "/routes", "/evaluations"]) {
    await visit(page, url + path);
    await expect(page.getByRole("main")).toContainText("observatory serve path/to/records");
  }
});

test("the demo says that its data is synthetic", async ({ page }) => {
  await visit(page, "/");
  await expect(page.getByText("Demo: synthetic data")).toBeVisible();
});

test("with runs and no slices, the overview leads to the runs", async ({ page, serve }) => {
  const { url } = await serve({ "traces.jsonl": readFileSync(TRACES, "utf8") });
  await visit(page, url);
  await expect(page.getByRole("link", { name: "Review the work" })).toHaveAttribute(
    "href",
    "/runs",
  );
  await expect(rowsOf(page, "Recent runs").first()).toContainText("otlp");
  await expect(page.getByRole("main")).toContainText("No record names a Work Slice");
});

test("a line that cannot be read is shown beside its neighbours", async ({ page, serve }) => {
  const lines = [JSON.stringify(AUDIT), "{broken", JSON.stringify({ ...AUDIT, task_id: "two" })];
  const { url } = await serve({ "50% #1/audits.jsonl": lines.join("\n"), "notes.txt": "Notes." });
  await visit(page, url);
  await page.getByRole("link", { name: "1 file" }).first().click();
  await expect(rowsOf(page, "files")).toHaveText([/audits\.jsonl.*Line 2/]);

  await page.getByRole("link", { name: "audits.jsonl" }).click();
  await expect(rowsOf(page, "Problems")).toHaveText([/^2invalid_json/]);
  await expect(rowsOf(page, "records")).toContainText(["audits.jsonl:1", "audits.jsonl:3"]);
  await expectSound(page);
  await page.getByRole("link", { name: "audits.jsonl:3" }).click();
  await expect(sourcePane(page)).toContainText('"two"');
});

test("an empty period blames the filters, and says what it left out", async ({ page, serve }) => {
  const { url } = await serve({ "audit.json": AUDIT });
  await visit(page, `${url}/?from=2020-01-01&to=2020-01-02`);
  await expect(page.getByRole("main")).toContainText("No Work Slice matches these filters");
  await page.getByRole("link", { name: "1 Work Slice" }).click();
  await expect(rowsOf(page, "Work Slices")).toHaveText([/^one/]);
});
