import { execFileSync } from "node:child_process";
import { actionLines, audit } from "./support/records";
import { expect, rowsOf, sourcePane, test, visit } from "./support/test";

test("one id in two projects can be told apart, and a chosen project is kept", async ({
  page,
  serve,
}) => {
  const { url, folder } = await serve({
    "audit.json": audit("shared"),
    "actions.jsonl": actionLines(1, 1),
    "route.json": { capability_route: { route_id: "step" } },
  });
  const ingest = ["ingest", folder, "--db", `${folder}.db`, "--project", "second"];
  execFileSync(process.execPath, ["bin/observatory.js", ...ingest], { stdio: "ignore" });

  await visit(page, `${url}/slices`);
  await expect(rowsOf(page, "Work Slices")).toHaveText([/shared.*default/, /shared.*second/]);

  await visit(page, `${url}/evidence?project=second`);
  await page.getByRole("navigation", { name: "Pages" }).getByText("Work Slices").click();
  await expect(rowsOf(page, "Work Slices")).toHaveCount(1);
  await expect(page.getByRole("columnheader", { name: "Project" })).toHaveCount(0);

  await page.keyboard.press("Control+k");
  await page.keyboard.type("shared");
  const slices = page.getByRole("group", { name: "Work Slices" }).getByRole("option");
  await expect(slices).toHaveText([/second/, /default/]);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/slices\/shared\?project=second/);
  const entry = page.getByRole("link", { name: "Link to entry 1" });
  await expect(entry).toHaveAttribute("href", /project=second/);

  await visit(page, `${url}/actions`);
  const membership = sourcePane(page).getByRole("link", { name: "shared", exact: true });
  const openIn = (project) => {
    const row = rowsOf(page, "action records").filter({ hasText: project });
    return row.getByRole("link", { name: "file_read" }).click();
  };
  await openIn("second");
  await expect(membership).toHaveAttribute("href", /project=second/);
  await openIn("default");
  await expect(membership).not.toHaveAttribute("href", /project=second/);

  await visit(page, `${url}/routes/step?project=second`);
  await expect(page.getByRole("main")).toContainText("project second");
});
