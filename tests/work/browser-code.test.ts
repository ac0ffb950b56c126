import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { ROOT } from "../support/files";

const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name));

const isForBrowser = (path) =>
  /\.tsx?$/.test(path) && readFileSync(path, "utf8").startsWith('"use client"');

// One value imported from a module that also holds a schema adds 100 kB to a page.
test("no code that runs in the browser imports zod", async () => {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["app", "components"].flatMap(filesIn).filter(isForBrowser),
    outdir: "unwritten",
    write: false,
    bundle: true,
    packages: "external",
    metafile: true,
  });
  const importersOf = (name) =>
    Object.keys(metafile.inputs).filter((file) =>
      metafile.inputs[file].imports.some(({ path }) => path === name),
    );
  expect(importersOf("lib/model/field.ts")).toContain("components/timeline/entry-row.tsx");
  expect(importersOf("zod")).toEqual([]);
});
