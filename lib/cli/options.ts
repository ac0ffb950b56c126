import { existsSync, statSync } from "node:fs";
import { InvalidArgumentError, Option } from "commander";
import { readDayOrTime } from "@/lib/model/time";
import { nameIn } from "@/lib/server/guard";

export function database(): Option {
  return new Option("--db <file>", "the database")
    .default(".observatory/observatory.db")
    .argParser((path) => {
      // SQLite would open another file than the one that is checked first, or none.
      if (filled(path) !== path.trim()) throw new InvalidArgumentError("It has space around it.");
      if (path === ":memory:") throw new InvalidArgumentError("It is not a file.");
      return path;
    });
}

export function project(description: string): Option {
  return new Option("--project <name>", description).argParser(once(filled));
}

export function config(): Option {
  const description = "an observatory.yaml that is not at the top of a path";
  return new Option("--config <file>", description).argParser(once(existingFile));
}

function existingFile(path: string): string {
  if (existsSync(path) && statSync(path).isFile()) return path;
  throw new InvalidArgumentError("It is not a file.");
}

export function port(): Option {
  return new Option("--port <number>", "the port; 0 takes a free one")
    .default(4300)
    .argParser((text) => {
      if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
      throw new InvalidArgumentError("Give a number from 0 to 65535.");
    });
}

export function host(): Option {
  const description = "the address; any but loopback needs OBSERVATORY_TOKEN";
  return new Option("--host <address>", description).default("127.0.0.1").argParser(filled);
}

export function allowHost(): Option {
  const description = "a name that a proxy sends as Host; may be repeated";
  return new Option("--allow-host <name>", description).argParser(
    (name, earlier: string[] | undefined) => {
      if (nameIn(name) !== undefined) return [...(earlier ?? []), name];
      throw new InvalidArgumentError("Give a host name alone, like observatory.example.com.");
    },
  );
}

export function moment(text: string): number {
  const reading = readDayOrTime(text);
  if ("time" in reading) return reading.time;
  throw new InvalidArgumentError(`It ${reading.problem}; write it like 2026-06-01.`);
}

/** A hash that was copied wrongly must not be reported as a rewritten ledger. */
export function hash(text: string): string {
  if (/^[\da-f]{64}$/i.test(text.trim())) return text.trim();
  throw new InvalidArgumentError("Give all 64 characters that verify printed.");
}

/** An unset shell variable gives an empty argument, which must not be taken to mean "all". */
export function filled(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError("It is empty.");
}

/** For a flag that says what to work on, where keeping only the last would pass over the others. */
export function once<T>(parse: (text: string) => T) {
  return (text: string, earlier: T | undefined): T => {
    if (earlier === undefined) return parse(text);
    throw new InvalidArgumentError("The flag is given twice, and takes one value.");
  };
}
