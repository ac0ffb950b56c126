import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { isAbsolute, relative } from "node:path";
import { printable } from "@/lib/model/printable";

/** One line for a person, on standard error. */
export function say(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** Writes to standard output no faster than it is read. */
export async function print(parts: string | Iterable<string>): Promise<void> {
  for (const part of typeof parts === "string" ? [parts] : parts) {
    if (!process.stdout.write(printable(part, "\t\n"))) await once(process.stdout, "drain");
  }
}

export function printLines(lines: string[]): Promise<void> {
  return print(lines.map(asLine));
}

export function asLine(text: string): string {
  return `${printable(text)}\n`;
}

export function printJson(value: unknown): Promise<void> {
  return print(`${JSON.stringify(value, null, 2)}\n`);
}

/** As `printJson` prints a value, for one with a list that is too long to hold. */
export function* jsonAround(around: (list: unknown[]) => object, items: Iterable<unknown>) {
  const mark = randomUUID();
  const [before = "", after = ""] = JSON.stringify(around([mark]), null, 2).split(`"${mark}"`);
  const head = before.trimEnd();
  const indent = before.slice(head.length);
  let separator = "";
  yield head;
  for (const item of items) {
    yield separator + indent + JSON.stringify(item, null, 2).replaceAll("\n", indent);
    separator = ",";
  }
  yield `${separator ? after : after.trimStart()}\n`;
}

/** Relative to the working folder, where the file lies inside it. */
export function shortPath(file: string): string {
  const short = relative(process.cwd(), file);
  return short.startsWith("..") || isAbsolute(short) ? file : short;
}
