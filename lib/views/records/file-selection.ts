import { z } from "zod";
import { unique } from "@/lib/model/collections";
import type { Bitset } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { SHOWN_STATES } from "@/lib/store/files";
import { type Choosing, flag, includeOrExclude, isAllTime, type Scope } from "../core/filters";
import type { AskingChoices, Choices } from "../core/list";
import { Tagged } from "../core/tagged";
import { filesInPeriod } from "./file-period";

const DIMENSIONS = { state: "state" };

export const fileFilter = z.object({
  q: z.string().optional().describe("Part of the path."),
  file: z.string().optional().describe("The whole path."),
  problems: flag.optional().describe("Whether any of the file could not be read."),
  ...includeOrExclude({ state: z.enum(SHOWN_STATES) }),
});
type FileFilter = Scope & z.infer<typeof fileFilter>;

export function selectFiles(db: Database, filter: FileFilter): Bitset {
  const files = new Tagged(db, "file");
  return files.narrow(baseOf(db, files, filter), filter as Choosing<string>, DIMENSIONS);
}

export function fileChoices(db: Database, filter: FileFilter & AskingChoices): Choices {
  const files = new Tagged(db, "file", { state: SHOWN_STATES });
  return files.choices(baseOf(db, files, filter), filter, DIMENSIONS);
}

function baseOf(db: Database, files: Tagged, filter: FileFilter): Bitset {
  const { q, file, problems } = filter;
  let set = files.inProject(filter);
  const keep = (condition: string, parameters: object) =>
    (set = set.and(files.found(`SELECT id FROM files WHERE ${condition}`, parameters)));

  if (problems !== undefined) set = set.and(files.having("problems", [String(problems)]));
  if (file !== undefined) keep("path = @file", { file });
  if (q !== undefined) keep(...inAnyCase(q));
  return isAllTime(filter) ? set : set.and(filesInPeriod(db, filter));
}

/** A text anywhere in a path. LIKE is four times as fast as the GLOB, but folds only ASCII. */
function inAnyCase(text: string): [condition: string, parameters: object] {
  if (/^\p{ASCII}*$/u.test(text)) {
    return ["path LIKE @pattern ESCAPE '^'", { pattern: `%${text.replace(/[%_^]/g, "^$&")}%` }];
  }
  const parts = [...text].map((character) => {
    const cases = unique([character, character.toLowerCase(), character.toUpperCase()]);
    const single = cases.filter((each) => [...each].length === 1);
    return single.length > 1 || "*?[".includes(character) ? `[${single.join("")}]` : character;
  });
  return ["path GLOB @pattern", { pattern: `*${parts.join("")}*` }];
}
