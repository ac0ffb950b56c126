import { z } from "zod";
import { runSummary } from "@/lib/model/run";
import { type Cite, sources } from "@/lib/model/source";
import { byProject } from "../core/order";
import { defineView, ViewError } from "../core/view";
import { WITH_FAMILY } from "./family";
import { RUN_COLUMNS, runItem, runOf, type RunRow } from "./item";

const MOST_DESCENDANTS = 500;
const BELOW = `FROM family f CROSS JOIN runs u ON u.id = f.id
  WHERE u.name <> @name AND u.project = @project`;

const WITH_PROBLEMS = `SELECT f.path FROM run_files l CROSS JOIN files f ON f.path = l.path
  WHERE l.run = ? AND f.project = ? AND f.problems > 0 ORDER BY l.path`;

const descendant = runSummary.pick({
  id: true,
  parent: true,
  agent: true,
  started: true,
  ended: true,
  tool_calls: true,
});

export const run = defineView({
  path: "runs/{id}",
  summary: "One run, with the runs below it and what links it to a slice.",
  filter: z.object({ id: z.string(), project: z.string().optional() }),
  result: runItem.extend({
    orphans: runSummary.shape.orphans,
    parent_is_stored: z.boolean(),
    files_with_problems: z.array(z.string()).describe("Its logs that could not be read in full."),
    descendants: z.array(descendant).describe(`The earliest ${MOST_DESCENDANTS}.`),
    descendants_total: z.int(),
    links: z.array(z.object({ slice: z.string(), sources })),
  }),
  query(db, { id: name, project = null }) {
    const row = db.get<RunRow & { id: number }>(
      `SELECT u.id, ${RUN_COLUMNS} FROM runs u
       WHERE u.name = @name AND u.project = coalesce(@project, u.project)
       ORDER BY ${byProject("u.project")}, u.thread`,
      { name, project },
    );
    if (!row) throw new ViewError("not_found", `no run has the id ${JSON.stringify(name)}`);

    const own = runOf(row);
    const family = { name, project: row.project };
    const below = db.all<RunRow>(
      `${WITH_FAMILY} SELECT ${RUN_COLUMNS} ${BELOW}
       ORDER BY u.first_time NULLS LAST, u.name LIMIT ${MOST_DESCENDANTS}`,
      family,
    );
    const links = db.all<{ slice: string; via: Cite }>(
      `SELECT s.name AS slice, l.via FROM slice_runs l CROSS JOIN slices s ON s.id = l.slice
       WHERE l.run = ? ORDER BY s.name`,
      row.id,
    );
    const parent = db.value(
      "SELECT 1 FROM runs WHERE name = ? AND project = ?",
      own.parent,
      row.project,
    );
    return {
      ...own,
      parent_is_stored: parent !== undefined,
      files_with_problems: db.column<string>(WITH_PROBLEMS, row.id, row.project),
      descendants: below.map(runOf).map(({ id, parent, agent, started, ended, tool_calls }) => {
        return { id, parent, agent, started, ended, tool_calls };
      }),
      descendants_total: db.value<number>(`${WITH_FAMILY} SELECT count(*) ${BELOW}`, family) ?? 0,
      links: links.map(({ slice, via }) => ({ slice, sources: [via] })),
    };
  },
});
