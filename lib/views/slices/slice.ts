import { z } from "zod";
import { reported } from "@/lib/model/field";
import type { RunSummary } from "@/lib/model/run";
import { runSummary } from "@/lib/model/run";
import { type SliceDetail, sliceDetail, type SliceSummary } from "@/lib/model/slice-detail";
import { type Cite, sources } from "@/lib/model/source";
import type { Database } from "@/lib/store/database";
import { type PackedJson, unpackJson } from "@/lib/store/packed-json";
import { byProject } from "../core/order";
import { defineView, ViewError } from "../core/view";

const MOST_RUNS = 200;

const linkedRun = runSummary
  .pick({ id: true, harness: true, parent: true, agent: true, tool_calls: true })
  .extend({ sources: sources.describe("The statement that links it.") });

export const slice = defineView({
  path: "slices/{id}",
  summary: "One slice: its fields, names, governance chain, routing decision and references.",
  filter: z.object({ id: z.string(), project: z.string().optional() }),
  result: z.object({
    id: z.string(),
    project: z.string(),
    other_projects: z.array(z.string()).describe("Projects with another slice of this id."),
    ...sliceDetail.shape,
    runs: z.array(linkedRun),
    record_counts: z.record(z.string(), z.int()).describe("By kind, but for AHGE actions."),
  }),
  query(db, { id, project }) {
    const { chosen, all } = slicesNamed(db, id, project);
    const sql = "SELECT summary, detail FROM slice_details WHERE slice = ?";
    const stored = db.get<{ summary: string; detail: PackedJson }>(sql, chosen.row)!;
    return {
      id,
      project: chosen.project,
      other_projects: all.filter((each) => each !== chosen).map((each) => each.project),
      ...(JSON.parse(stored.summary) as SliceSummary),
      ...unpackJson<SliceDetail>(stored.detail),
      runs: runsOf(db, chosen.row),
      record_counts: countRecords(db, chosen.row),
    };
  },
});

/** The slices with an id, and the one that is meant: the project's, or else the first. */
export function slicesNamed(db: Database, id: string, project: string | undefined) {
  const all = db.all<{ row: number; project: string }>(
    `SELECT id AS row, project FROM slices WHERE name = ? ORDER BY ${byProject("project")}`,
    id,
  );
  const chosen = all.find((each) => project === undefined || each.project === project);
  if (!chosen) throw new ViewError("not_found", `no slice has the id ${JSON.stringify(id)}`);
  return { chosen, all };
}

function runsOf(db: Database, slice: number) {
  const rows = db.all<{ summary: string; via: Cite; named: string | null }>(
    `SELECT u.summary, l.via, l.agent AS named
     FROM slice_runs l CROSS JOIN runs u ON u.id = l.run
     WHERE l.slice = ? ORDER BY u.first_time, u.name LIMIT ${MOST_RUNS}`,
    slice,
  );
  return rows.map(({ summary, via, named }) => {
    const { id, harness, parent, tool_calls, ...run } = JSON.parse(summary) as RunSummary;
    const agent = named === null ? run.agent : reported(named, [via]);
    return { id, harness, parent, agent, tool_calls, sources: [via] };
  });
}

function countRecords(db: Database, slice: number): Record<string, number> {
  const rows = db.all<{ kind: string; count: number }>(
    `SELECT r.kind, count(*) AS count FROM members m CROSS JOIN records r ON r.id = m.record
     WHERE m.slice = ? GROUP BY r.kind`,
    slice,
  );
  return Object.fromEntries(rows.map(({ kind, count }) => [kind, count]));
}
