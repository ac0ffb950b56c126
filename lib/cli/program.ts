import { Command, Option } from "commander";
import { printable } from "@/lib/model/printable";
import { DEFAULT_PROJECT } from "@/lib/model/project";
import { FAILURES } from "@/lib/model/vocabulary";
import { description, version } from "@/package.json";
import * as option from "./options";

/** A command's code is loaded only when it runs, which keeps every start short. */
function lazily<Arguments extends unknown[]>(
  load: () => Promise<{ run(...args: Arguments): Promise<void> }>,
) {
  return async (...args: unknown[]) => (await load()).run(...(args as Arguments));
}

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  observatory ${line}`).join("\n")}`;
}

export function createProgram(): Command {
  const program = new Command("observatory")
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(printable(message, "\n")) })
    .addHelpText("after", examples("demo", "serve ./records --watch", "check --fail-on broken"));
  const command = (usage: string, summary: string, ...shown: string[]) => {
    const database = option.database();
    return program
      .command(usage)
      .description(summary)
      .addOption(usage === "demo" ? database : database.env("OBSERVATORY_DB"))
      .addHelpText("after", examples(...shown));
  };
  const format = (...choices: string[]) =>
    new Option("--format <format>", "what to print").choices(choices);

  command("ingest [path...]", "read files and folders", "ingest ./records --project billing")
    .addOption(option.project(`the project to store them under (default: "${DEFAULT_PROJECT}")`))
    .addOption(option.config())
    .option("--rebuild", "derive links, findings and counts again from the stored records")
    .option("--json", "print the summary as JSON")
    .action(lazily(() => import("./commands/ingest")));

  command("serve [path...]", "ingest the paths, if any, then serve", "serve ./logs --watch")
    .addOption(option.port())
    .addOption(option.host())
    .addOption(option.allowHost())
    .option("--watch", "go on ingesting new, grown, rotated and replaced files")
    .addOption(
      option.project(`the project to store the paths under (default: "${DEFAULT_PROJECT}")`),
    )
    .addOption(option.config())
    .action(lazily(() => import("./commands/serve")));

  command("demo", "serve synthetic records from a database of their own", "demo --port 8080")
    .addOption(option.port())
    .addOption(option.host())
    .addOption(option.allowHost())
    .action(lazily(() => import("./commands/demo")));

  command("export <view>", "print a view of the API", "export 'usage?by=tool' --format csv")
    .addOption(format("json", "csv"))
    .action(lazily(() => import("./commands/export")));

  command("check", "print findings", "check --fail-on broken", "check --format sarif")
    .option("--slice <id>", "only those of one slice", option.once(option.filled))
    .addOption(option.project("only those of one project"))
    .addOption(format("text", "json", "sarif").default("text"))
    .addOption(
      new Option(
        "--fail-on <result>",
        "exit 1 on such a finding; cannot_tell includes broken",
      ).choices(FAILURES),
    )
    .action(lazily(() => import("./commands/check")));

  command("report <slice...>", "write an evidence report", "report fix-114 --out report.html")
    .requiredOption("--out <file>", "the HTML file to write", option.filled)
    .addOption(option.project("the project of the slices"))
    .action(lazily(() => import("./commands/report")));

  command("verify", "check the stored records against the ledger", "verify")
    .option(
      "--head <hash>",
      "also check that a head noted earlier is in the chain",
      option.once(option.hash),
    )
    .option("--json", "print the result as JSON")
    .action(lazily(() => import("./commands/verify")));

  command("forget", "remove records for good", "forget --before 2026-01-01 --dry-run")
    .addOption(option.project("those of a project"))
    .option("--source <path>", "those from a file or folder", option.once(option.filled))
    .option("--before <date>", "those older than a UTC date or a time", option.once(option.moment))
    .option("--dry-run", "say what would go, and change nothing")
    .option("--json", "print the result as JSON")
    .action(lazily(() => import("./commands/forget")));

  command(
    "schema <kind>",
    "print the JSON Schema of a kind of record",
    "schema ahge_action",
  ).action(lazily(() => import("./commands/schema")));
  return program;
}
