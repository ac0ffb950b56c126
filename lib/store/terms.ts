import type { Database } from "./database";

/** Something that search can find. Names of tools and the like belong to no project. */
export interface Term {
  kind: "slice" | "run" | "tool" | "skill" | "agent" | "capability" | "file";
  name: string;
  project: string;
  title: string;
}

const CHANGE = "INSERT OR REPLACE INTO temp.term_changes";

export function putTerm(db: Database, { kind, name, project, title }: Term): void {
  db.run(`${CHANGE} VALUES (?, ?, ?, ?)`, kind, name, project, title);
}

export function removeTerm(db: Database, { kind, name, project }: Omit<Term, "title">): void {
  db.run(`${CHANGE} VALUES (?, ?, ?, NULL)`, kind, name, project);
}

export function putTermsOfChangedFiles(db: Database): void {
  db.run(
    `${CHANGE} SELECT 'file', f.path, f.project, ''
     FROM temp.changed_files c CROSS JOIN files f ON f.id = c.file`,
  );
}

/** All at once, since the full-text index writes a segment for each statement that changes it. */
export function flushTerms(db: Database): void {
  db.run(
    `DELETE FROM terms WHERE id IN (
       SELECT t.id FROM temp.term_changes c CROSS JOIN terms t USING (kind, name, project)
       WHERE t.title IS NOT c.title)`,
  );
  db.run(
    `INSERT OR IGNORE INTO terms (kind, name, project, title)
     SELECT * FROM temp.term_changes WHERE title IS NOT NULL`,
  );
  db.run("DELETE FROM temp.term_changes");
}
