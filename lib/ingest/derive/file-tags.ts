import { dayOf } from "@/lib/model/time";
import type { Database } from "@/lib/store/database";
import { DAY_DIGITS, digitsOf } from "@/lib/store/day-digits";
import { type FileRow, SHOWN_STATE, SHOWN_STATES } from "@/lib/store/files";
import { Members } from "@/lib/store/members";
import { readTags, type TagList, TagWriter } from "@/lib/store/tags";

const CHANGED = `
  SELECT f.id, f.project, ${SHOWN_STATE} AS state, f.problems, f.first_time, f.last_time
  FROM temp.changed_files c CROSS JOIN files f ON f.id = c.file`;

/** A file keeps its project, so these are all the tags that it can lose. */
const CHANGEABLE = {
  state: [...SHOWN_STATES],
  problems: ["true", "false"],
  dated: ["true", "false"],
  first_day: DAY_DIGITS,
  last_day: DAY_DIGITS,
};

interface Row extends Pick<FileRow, "id" | "project" | "problems" | "first_time" | "last_time"> {
  state: string;
}

export function tagChangedFiles(db: Database): void {
  const tags = new TagWriter(db, "file");
  const tagged = Members.union([...readTags(db, "file", "project").values()]);
  for (const file of db.iterate<Row>(CHANGED)) {
    if (tagged.has(file.id)) tags.put(file.id, CHANGEABLE, false);
    tags.put(file.id, tagsOf(file), true);
  }
  tags.flush();
}

function tagsOf({ project, state, problems, first_time, last_time }: Row): TagList {
  const digits = (time: number | null) => (time === null ? [] : digitsOf(dayOf(time)));
  return {
    project: [project],
    state: [state],
    problems: [String(problems > 0)],
    dated: [String(first_time !== null)],
    first_day: digits(first_time),
    last_day: digits(last_time),
  };
}
