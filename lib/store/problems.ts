import { MOST_PROBLEMS } from "@/lib/model/limits";
import type { Problem } from "@/lib/model/problem";
import type { Database } from "./database";

/** Gives how many problems the file now has. The limit is the file's, however many readings it takes. */
export function replaceProblems(db: Database, file: number, fromLine: number, found: Problem[]) {
  db.run("DELETE FROM problems WHERE file = ? AND line >= ?", file, fromLine);
  let count = db.value<number>("SELECT count(*) FROM problems WHERE file = ?", file)!;
  for (const problem of found) {
    if (count > MOST_PROBLEMS) break;
    const { line, code, message } = count < MOST_PROBLEMS ? problem : tooMany(problem.line);
    count += db.run("INSERT INTO problems VALUES (?, ?, ?, ?)", file, line, code, message);
  }
  return count;
}

export function problemsOf(db: Database, file: number, most = -1): Problem[] {
  return db.all<Problem>(
    "SELECT line, code, message FROM problems WHERE file = ? ORDER BY line, rowid LIMIT ?",
    [file, most],
  );
}

function tooMany(line: number): Problem {
  const message = `more than ${MOST_PROBLEMS} problems, and later ones are not listed; fix these first`;
  return { line, code: "too_many_problems", message };
}
