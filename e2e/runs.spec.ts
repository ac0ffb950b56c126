import { expectSound } from "./support/sound";
import { expect, fact, rowsOf, selectedRow, test, visit } from "./support/test";

const REVIEW = "0de30000-0000-4000-8000-000000000109";
const UNLINKED = "0de30000-0000-4000-8000-000000000003";

test("a run shows its subagents, and its calls can be filtered in and out", async ({ page }) => {
  await visit(page, "/runs?slice=design-review-109");
  await expectSound(page);
  await expect(rowsOf(page, "runs").first()).toContainText("child of …000109");
  await page.getByRole("link", { name: REVIEW }).click();
  await expect(rowsOf(page, "Agents and subagents")).toContainText([REVIEW, "Explore", "Explore"]);
  const calls = rowsOf(page, "Timeline");
  await expect(calls).toHaveCount(14);
  await expectSound(page);

  await page.getByRole("button", { name: "Without child runs" }).click();
  await expect(calls).toHaveCount(7);
  await page.getByRole("button", { name: "Tool" }).click();
  await page.getByRole("button", { name: "Exclude Agent" }).click();
  await expect(calls).toHaveCount(5);
  await page.getByRole("checkbox", { name: "Edit 1" }).click();
  await expect(calls).toHaveText([/Edit.*deny.*denied/]);
});

test("a link to a call selects it", async ({ page }) => {
  await visit(page, `/runs/${REVIEW}`);
  const link = await page.getByRole("link", { name: "Link to entry 13" }).getAttribute("href");
  await visit(page, `/runs/${REVIEW}${link}`);
  await expect(selectedRow(page)).toContainText("Edit");
});

test("an unlinked run gives the lines that link it", async ({ page }) => {
  await visit(page, `/runs/${UNLINKED}`);
  await expect(page.locator("pre")).toContainText(`- run: "${UNLINKED}"`);
  await expect(fact(page, "Denied")).toHaveText("unavailable");
});

test("a span whose parent was never read is shown as an orphan", async ({ page, serve }) => {
  const attribute = (key, stringValue) => ({ key, value: { stringValue } });
  const span = {
    traceId: "a".repeat(32),
    spanId: "b".repeat(16),
    parentSpanId: "c".repeat(16),
    name: "execute_tool lookup",
    startTimeUnixNano: "1767225600000000000",
    endTimeUnixNano: "1767225601500000000",
    attributes: [
      attribute("gen_ai.operation.name", "execute_tool"),
      attribute("gen_ai.tool.name", "lookup"),
    ],
  };
  const { url } = await serve({
    "trace.json": { resourceSpans: [{ resource: {}, scopeSpans: [{ spans: [span] }] }] },
  });
  await visit(page, `${url}/runs/${span.traceId}`);
  await expect(rowsOf(page, "Orphan spans")).toContainText(span.parentSpanId);
  await expect(rowsOf(page, "Timeline")).toContainText(/lookup.*1\.5 s/);
});
