// Builds the command line, the package's exports and the pages. `--cli` builds the first alone.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { buildStamp, digestOf, ROOT, tool } from "./lib/steps.mjs";

const DIST = path.join(ROOT, "dist");
const TYPES = path.join(DIST, "types");

// The next ingest into a database of other code derives it again, and retries its unknown files.
const derivation = digestOf(
  ...["model", "read", "formats", "projection", "rules", "ingest/derive", "ingest/link"].map(
    (folder) => `lib/${folder}`,
  ),
);

const shared = {
  absWorkingDir: ROOT,
  outdir: DIST,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  logLevel: "warning",
  define: { "process.env.OBSERVATORY_DERIVATION": JSON.stringify(derivation) },
};

/** Libraries are bundled in, because loading them file by file takes longer than a small ingest. */
function buildCli() {
  return build({
    ...shared,
    entryPoints: {
      cli: "lib/cli/cli.ts",
      ingester: "lib/ingest/ingester.ts",
      worker: "lib/ingest/reading/worker.ts",
    },
    splitting: true,
    mainFields: ["module", "main"],
    banner: {
      js: `import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);`,
    },
  });
}

/** Here libraries stay outside, so that a user's zod and the exported schemas are one zod. */
async function buildExports() {
  await build({ ...shared, entryPoints: { index: "lib/package/index.ts" }, packages: "external" });
  tool("tsc", ["--project", "tsconfig.exports.json"]);
  for (const name of readdirSync(TYPES, { recursive: true })) {
    if (name.endsWith(".d.ts")) resolveImports(path.join(TYPES, name));
  }
}

/** Declarations keep `@/` and leave out extensions, neither of which a user's compiler resolves. */
function resolveImports(file) {
  const folder = path.dirname(file);
  const text = readFileSync(file, "utf8").replace(
    /(from |import\()"((?:@\/|\.)[^"]*)"/g,
    (_, lead, name) => {
      const target = name.startsWith("@/")
        ? path.join(TYPES, name.slice(2))
        : path.join(folder, name);
      const entry = existsSync(`${target}.d.ts`) ? target : path.join(target, "index");
      return `${lead}"./${path.relative(folder, entry).replaceAll(path.sep, "/")}.js"`;
    },
  );
  writeFileSync(file, text);
}

if (process.argv.includes("--cli")) {
  await buildCli();
} else {
  rmSync(DIST, { recursive: true, force: true });
  await buildCli();
  await buildExports();
  tool("next", ["build"]);
  buildStamp.renew();
}
