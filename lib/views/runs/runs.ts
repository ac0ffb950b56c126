import { among } from "@/lib/store/bitset";
import { listFilter, withChoices } from "../core/filters";
import { listFrom, listOf, pageOf } from "../core/list";
import { leftOut } from "../core/period";
import { defineView } from "../core/view";
import { RUN_COLUMNS, runItem, runItemOf, type RunRow } from "./item";
import { runChoices, runFilter, selectRuns } from "./selection";

export const runs = defineView({
  path: "runs",
  summary: "Harness runs and their child runs, latest first.",
  filter: listFilter.extend({ ...runFilter.shape, ...withChoices }),
  result: listOf(runItem),
  query(db, filter) {
    const selected = selectRuns(db, filter);
    const { condition, parameters } = among("u.id", selected);
    const query = {
      columns: RUN_COLUMNS,
      from: `FROM runs u WHERE ${condition}`,
      keys: ["u.position", "u.name", "u.project", "u.thread"],
      parameters,
    };
    return {
      ...listFrom(pageOf<RunRow>(db, query, filter), selected.size, runItemOf),
      undated: leftOut(filter, (undated) => selectRuns(db, undated).size),
      choices: filter.choices ? runChoices(db, filter) : undefined,
    };
  },
});
