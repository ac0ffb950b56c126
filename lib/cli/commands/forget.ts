import { forget, type ForgetOptions } from "@/lib/ingest/history/forget";
import { plural } from "@/lib/model/printable";
import { Refusal } from "@/lib/model/problem";
import { printJson, printLines, say, shortPath } from "../output";
import { ProgressBar } from "../progress";

type Options = Omit<ForgetOptions, "database"> & { db: string; json?: boolean };

export async function run({ db, json, ...options }: Options): Promise<void> {
  if ((options.project ?? options.source ?? options.before) === undefined) {
    throw new Refusal("forget: nothing was named; give --project, --source or --before");
  }
  const bar = new ProgressBar(db);
  const forgotten = await forget({ ...options, database: db }, bar.report).finally(() =>
    bar.stop(),
  );
  // No failure, since a forget that was interrupted is run again.
  if (forgotten.files.length === 0 && options.before === undefined) {
    say('forget: no stored file matches; check the name against "export sources"');
  }
  for (const path of forgotten.remains ?? []) {
    say(`${shortPath(path)}: a copy or another version stays stored under this path`);
  }
  if (json) return printJson({ dry_run: options.dryRun ?? false, ...forgotten });

  const { records, files, head } = forgotten;
  const verb = options.dryRun ? "Would forget" : "Forgot";
  await printLines([
    ...files.map((loss) => `${shortPath(loss.file)}: ${plural(loss.records, "record")}`),
    `${verb} ${plural(records, "record")} from ${plural(files.length, "file")}.`,
    ...(head ? [`head ${head}`] : []),
  ]);
}
