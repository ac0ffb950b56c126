import type { Database } from "@/lib/store/database";
import { SHOWN_STATE, SHOWN_STATES } from "@/lib/store/files";
import { TagWriter } from "@/lib/store/tags";

const CHANGED = `
  SELECT f.id, f.project, ${SHOWN_STATE} AS state, f.problems
  FROM temp.changed_files c CROSS JOIN files f ON f.id = c.file`;

/** A file keeps its project, so these are all the tags that it can lose. */
const CHANGEABLE = { state: [...SHOWN_STATES], problems: ["true", "false"] };

interface Row {
  id: number;
  project: string;
  state: string;
  problems: number;
}

export function tagChangedFiles(db: Database): void {
  const tags = new TagWriter(db, "file");
  for (const { id, project, state, problems } of db.iterate<Row>(CHANGED)) {
    tags.put(id, CHANGEABLE, false);
    tags.put(id, { project: [project], state: [state], problems: [String(problems > 0)] }, true);
  }
  tags.flush();
}
