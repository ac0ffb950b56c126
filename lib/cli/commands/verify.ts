import { type Verification, verify } from "@/lib/ingest/history/verify";
import { plural } from "@/lib/model/printable";
import { printJson, printLines, shortPath } from "../output";

const SOURCE_STATES = {
  changed: "has changed since it was read",
  grown: "has grown since it was read",
  vanished: "has vanished; its records are still stored",
  unreadable: "can no longer be read",
};

export async function run(options: { db: string; head?: string; json?: boolean }): Promise<void> {
  const verification = verify(options.db, options.head);
  if (!verification.ok) process.exitCode = 1;
  await (options.json ? printJson(verification) : printLines(linesOf(verification)));
}

function linesOf({ ok, faults, sources, records, entries, noted_entry, head }: Verification) {
  return [
    ...faults.map(
      ({ file, line, message }) => `${shortPath(file)}${line ? `:${line}` : ""}: ${message}`,
    ),
    ...sources.map(({ file, state }) => `${shortPath(file)}: ${SOURCE_STATES[state]}`),
    ok
      ? `The ledger matches: ${plural(records, "record")}, up to entry ${entries}.`
      : `The ledger does not match: ${plural(faults.length, "fault")}.`,
    ...(noted_entry ? [`The noted head is that of entry ${noted_entry}.`] : []),
    `head ${head ?? "none"}`,
  ];
}
