import type { Database } from "./database";
import { pagesOfChangedPaths } from "./files";

/** Something that search can find. Names of tools and the like belong to no project. */
export interface Term {
  kind: "slice" | "run" | "tool" | "skill" | "agent" | "capability" | "file";
  name: string;
  project: string;
  title: string;
}

const CHANGE = "INSERT OR REPLACE INTO temp.term_changes VALUES (?, ?, ?, ?, ?)";

const UNSPACED_LETTER =
  /(?=\p{L})[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;

/** In scripts that put no space between words, a word can start at any letter. */
export function spacedOut(text: string): string {
  return text.replace(UNSPACED_LETTER, " $& ");
}

export function putTerm(db: Database, { kind, name, project, title }: Term): void {
  const text = `${name} ${title}`;
  const spaced = spacedOut(text);
  db.run(CHANGE, kind, name, project, title, spaced === text ? null : spaced);
}

export function removeTerm(db: Database, { kind, name, project }: Omit<Term, "title">): void {
  db.run(CHANGE, kind, name, project, null, null);
}

export function putTermsOfChangedFiles(db: Database, project: string): void {
  for (const paths of pagesOfChangedPaths(db)) {
    for (const name of paths) putTerm(db, { kind: "file", name, project, title: "" });
  }
}

/** All at once, since the full-text index writes a segment for each statement that changes it. */
export function flushTerms(db: Database): void {
  db.run(
    `DELETE FROM terms WHERE id IN (
       SELECT t.id FROM temp.term_changes c CROSS JOIN terms t USING (kind, name, project)
       WHERE t.title IS NOT c.title)`,
  );
  db.run(
    `INSERT OR IGNORE INTO terms (kind, name, project, title, spaced)
     SELECT * FROM temp.term_changes WHERE title IS NOT NULL`,
  );
  db.run("DELETE FROM temp.term_changes");
}
