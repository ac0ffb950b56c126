import { valueOf } from "@/lib/model/field";
import type { RunSummary } from "@/lib/model/run";
import type { LinkedRun } from "@/lib/model/slice";
import type { Cite } from "@/lib/model/source";
import type { Database } from "@/lib/store/database";
import type { Link, Linker } from "./linker";

export interface StoredLinkedRun extends LinkedRun {
  id: number;
}

interface Statement {
  name: string;
  source: Cite;
  agent?: string;
}

/** The runs that a slice's records refer to or that claim it, each followed by its descendants. */
export function linkedRuns(
  db: Database,
  linker: Linker,
  slice: { project: string; name: string; links: Link[] },
): StoredLinkedRun[] {
  const linked = new Map<number, StoredLinkedRun>();
  const link = (column: "name" | "parent", statement: Statement, source = statement.source) => {
    linker.wants.names.add(statement.name);
    const sql = `SELECT id, summary FROM runs WHERE ${column} = ? AND project = ?
      ORDER BY first_time, +name, +thread`;
    const rows = db.all<{ id: number; summary: string }>(sql, statement.name, slice.project);
    for (const { id, summary } of rows.filter((row) => !linked.has(row.id))) {
      const run = JSON.parse(summary) as RunSummary;
      const namedAgent = column === "name" ? statement.agent : undefined;
      const agent = namedAgent ?? valueOf(run.agent);
      linked.set(id, { id, run, agent, namedAgent, followsParent: column === "parent", source });
    }
  };

  const statements = [...referred(slice.links), ...claimed(db, slice)];
  for (const statement of statements) link("name", statement);
  for (const statement of statements) link("parent", statement);
  // The map grows as it is walked.
  for (const { run, source } of linked.values()) link("parent", { name: run.id, source });
  return [...linked.values()];
}

/** Those that name an agent come first, since the first statement about a run wins. */
function referred(links: Link[]): Statement[] {
  const statements = links.flatMap(({ from, cell, runs }) => {
    const agent = from.kind === "run_link" ? from.root.at("agent").text : undefined;
    return runs.map((name) => ({ name, source: cell.cite, agent }));
  });
  return statements.sort((a, b) => Number(!a.agent) - Number(!b.agent));
}

function claimed(db: Database, slice: { project: string; name: string }): Statement[] {
  return db.all<Statement>(
    `SELECT u.name, c.via AS source FROM run_claims c CROSS JOIN runs u ON u.id = c.run
     WHERE c.slice = ? AND u.project = ? ORDER BY u.first_time, u.name`,
    [slice.name, slice.project],
  );
}
