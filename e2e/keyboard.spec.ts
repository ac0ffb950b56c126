import { expectSound } from "./support/sound";
import { expect, fact, rowsOf, selectedRow, sourcePane, test, visit } from "./support/test";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("j, k, Enter and Esc lead from the list to a source, and Back finds the row", async ({
  page,
}) => {
  await visit(page, "/slices");
  const second = await rowsOf(page, "Work Slices").nth(1).getByRole("rowheader").innerText();
  await press(page, "j", "j", "j", "k");
  await expect(selectedRow(page)).toContainText(second);
  await press(page, "Enter");
  await expect(rowsOf(page, "Timeline").first()).toBeVisible();
  await expect(page).toHaveURL(new RegExp(`/slices/${second}`));
  await page.goBack();
  await expect(selectedRow(page)).toContainText(second);

  await visit(page, "/slices/fix-rounding-114?kind=ahge_action");
  await press(page, "j", "Enter");
  await expect(sourcePane(page).getByRole("heading").first()).toContainText("act-114-01");
  await press(page, "j");
  await expect(sourcePane(page).getByRole("heading").first()).toContainText("act-114-02");
  await press(page, "Escape");
  await expect(sourcePane(page)).toHaveCount(0);
});

test("the same keys walk a slice's findings, and the rules of every family", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, "/slices/fix-rounding-114?tab=findings");
  await press(page, "j", "Enter");
  const places = sourcePane(page).getByRole("group", { name: "Sources of this value" });
  await expect(places.getByRole("button")).toHaveText([/actions\.jsonl:7/, /plan\.yaml:57/]);
  await expect(page.getByRole("main").locator("li[aria-current=true]")).toBeInViewport();

  await visit(page, "/rules");
  const [first, second] = await page.getByRole("table").all();
  const rule = await second.getByRole("link").first().innerText();
  const steps = (await first.locator("tbody tr").count()) + 1;
  await press(page, ...Array(steps).fill("j"));
  await expect(selectedRow(page)).toContainText(rule);
  await press(page, "Enter");
  await expect(page).toHaveURL(new RegExp(`/findings\\?rule=${rule}$`));
});

test("? lists the keys", async ({ page }) => {
  await visit(page, "/slices?q=rounding");
  await press(page, "?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Select the next row");
  await press(page, "Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("Enter before the matches have come opens the first of them", async ({ page }) => {
  await visit(page, "/slices");
  let answer;
  const mayAnswer = new Promise((resolve) => (answer = resolve));
  await page.route("**/api/search*", (route) => mayAnswer.then(() => route.continue()));
  await press(page, "Control+k");
  await page.getByRole("dialog").getByRole("combobox").fill("design");
  await press(page, "Enter");
  answer();
  await expect(page).toHaveURL(/slices\/design-review-109/);
});

test("search groups its matches by kind, and each leads to rows", async ({ page }) => {
  await visit(page, "/slices?q=rounding");
  const search = async (words) => {
    await press(page, "Control+k");
    await expect(page.getByRole("dialog").locator("input")).toBeFocused();
    await page.keyboard.type(words);
    await expect(page.getByRole("listbox")).toHaveAttribute("aria-busy", "false");
  };

  await search("design");
  await expect(page.getByRole("group", { name: "Skills" })).toContainText("design-review");
  await expect(page.getByRole("dialog").getByRole("option", { selected: true })).toContainText(
    "design-review-109",
  );
  await expectSound(page);
  await press(page, "Enter");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("checkout screens");

  await search("act-114-07");
  await page.getByRole("option", { name: "act-114-07" }).click();
  await expect(sourcePane(page)).toContainText('"db_migrate"');

  // A contract names this tool, and no action does.
  await search("skill_loader");
  await page.getByRole("option", { name: "skill_loader" }).click();
  await expect(rowsOf(page, "Work Slices").filter({ hasText: "design-review-109" })).toBeVisible();
});

test("a term and an absent value explain themselves", async ({ page }) => {
  await visit(page, "/slices/fix-rounding-114");
  const hint = page.locator("[role=tooltip]");
  await page.getByRole("main").getByText("Vehicle", { exact: true }).focus();
  await expect(hint).toContainText("What carries the work");
  await fact(page, "Cost").getByText("unavailable").hover();
  await expect(hint).toContainText("gives a cost");
});

test("local time and the theme are kept, and time is always labelled", async ({ page }) => {
  await visit(page, "/actions?tool=db_migrate");
  const row = rowsOf(page, "action records");
  await expect(row).toContainText("2026-06-15 13:06:12 UTC");
  await page.getByLabel("Times").selectOption("local");
  await page.getByLabel("Theme").selectOption("dark");
  await expect(row).toContainText("2026-06-15 22:06:12 UTC+09:00");
  await page.reload();
  await expect(row).toContainText("2026-06-15 22:06:12 UTC+09:00");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the skip link leads into the page, and leaves Back working", async ({ page }) => {
  await visit(page, "/actions");
  for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "Project: all" })).toBeFocused();
  await page.getByRole("link", { name: "Work Slices" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Work Slices");
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Actions");
});

for (const address of ["/slices", "/slices/fix-rounding-114"]) {
  test(`the row that j and k select on ${address} has the focus`, async ({ page }) => {
    await visit(page, address);
    for (const key of ["j", "j", "k", "k"]) {
      await press(page, key);
      await expect(selectedRow(page)).toBeFocused();
    }
    await press(page, "Tab");
    await expect(selectedRow(page).getByRole("link").first()).toBeFocused();
  });
}

test("search gives the focus back when its own key closes it", async ({ page }) => {
  await visit(page, "/slices");
  const link = page.getByRole("link", { name: "fix-rounding-114", exact: true });
  await link.focus();
  await press(page, "Control+k");
  await expect(page.getByRole("dialog").getByRole("combobox")).toBeFocused();
  await press(page, "Control+k");
  await expect(link).toBeFocused();
});
