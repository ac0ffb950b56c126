import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { type Server, startServer } from "./server";

export { expect };

interface Served {
  url: string;
  folder: string;
}

interface Fixtures {
  /** Serves some files from a folder of their own. What is not text is written as JSON. */
  serve(files: Record<string, unknown>, ...flags: string[]): Promise<Served>;
  /** The console's errors. A test fails if it leaves any here. */
  consoleErrors: string[];
}

/** Relative addresses lead to the demo, which all tests share. */
export const test = base.extend<Fixtures, { demo: Server }>({
  demo: [
    async ({}, provide) => {
      const server = await startServer("demo");
      await provide(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ demo }, provide) => provide(demo.url),

  serve: async ({ page }, provide) => {
    const home = realpathSync(mkdtempSync(path.join(tmpdir(), "observatory-")));
    const servers: Server[] = [];
    await provide(async (files, ...flags) => {
      const folder = mkdtempSync(path.join(home, "records-"));
      for (const [name, content] of Object.entries(files)) {
        const file = path.join(folder, name);
        mkdirSync(path.dirname(file), { recursive: true });
        writeFileSync(
          file,
          typeof content === "string" ? content : JSON.stringify(content, null, 2),
        );
      }
      const paths = Object.keys(files).length > 0 || flags.length > 0 ? [folder] : [];
      const server = await startServer("serve", ...paths, "--db", `${folder}.db`, ...flags);
      servers.push(server);
      return { url: server.url, folder };
    });
    // A page that still polls would complain of the server's going.
    await page.close();
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(home, { recursive: true, force: true });
  },

  consoleErrors: [
    async ({ page }, provide) => {
      const errors: string[] = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await provide(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until the page answers keys and clicks. */
export async function ready(page: Page): Promise<void> {
  await page.locator("body[data-ready]").waitFor({ state: "attached" });
}

export async function visit(page: Page, address: string) {
  const response = await page.goto(address);
  await ready(page);
  return response;
}

/** Keeps the server's answers back, and gives the function that lets them through. */
export async function holdPages(page: Page) {
  let letThrough;
  const isOpen = new Promise((open) => (letThrough = open));
  await page.route(/_rsc=/, (route) => isOpen.then(() => route.continue()));
  return letThrough;
}

export function sourcePane(page: Page) {
  return page.getByRole("complementary", { name: "Source" });
}

export function rowsOf(page: Page, table: string) {
  return page.getByRole("table", { name: table, exact: true }).locator("tbody tr");
}

/** The value under a label in a grid of facts. */
export function fact(page: Page, label: string) {
  return page.locator(`main dt:has(:text-is("${label}")) + dd, main dt:text-is("${label}") + dd`);
}

export function selectedRow(page: Page) {
  return page.locator("tr[aria-current]");
}
