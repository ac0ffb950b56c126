import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { cpus, tmpdir, totalmem } from "node:os";
import path from "node:path";
import { Option, program } from "commander";
import { Bench, SIZES } from "./bench";
import { measureAppend } from "./parts/append";
import { measureFiles } from "./parts/files";
import { measureIngest } from "./parts/ingest";
import { measureDecisions, measureLarge, measureRuns } from "./parts/large";
import { measureLive } from "./parts/live";
import { measureLoad } from "./parts/load";
import { measureMemory } from "./parts/memory";
import { measureMissing } from "./parts/missing";
import { measureMonths } from "./parts/months";
import { measurePages } from "./parts/pages";
import { measureTeam } from "./parts/team";
import { measureTimeline } from "./parts/timeline";
import { measureTranscripts } from "./parts/transcripts";

const PARTS = {
  ingest: measureIngest,
  transcripts: measureTranscripts,
  pages: measurePages,
  timeline: measureTimeline,
  append: measureAppend,
  live: measureLive,
  team: measureTeam,
  months: measureMonths,
  missing: measureMissing,
  load: measureLoad,
  memory: measureMemory,
  files: measureFiles,
  decisions: measureDecisions,
  runs: measureRuns,
  large: measureLarge,
};
type Part = keyof typeof PARTS;

const options = program
  .name("npm run bench --")
  .addOption(new Option("--size <size>").choices(Object.keys(SIZES)).default("full"))
  .addOption(new Option("--only <parts...>").choices(Object.keys(PARTS)))
  .option("--keep <folder>", "work in this folder, and leave the data there for the next run")
  .parse()
  .opts<{ size: keyof typeof SIZES; only?: Part[]; keep?: string }>();

const folder = options.keep
  ? path.resolve(options.keep, options.size)
  : mkdtempSync(path.join(tmpdir(), "observatory-bench-"));
mkdirSync(folder, { recursive: true });

const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory}, Node ${process.versions.node}`);
try {
  const bench = new Bench(realpathSync(folder), SIZES[options.size]);
  for (const part of options.only ?? (Object.keys(PARTS) as Part[])) {
    console.log(`\n${part}`);
    await PARTS[part](bench);
  }
} finally {
  if (!options.keep) rmSync(folder, { recursive: true, force: true });
}
