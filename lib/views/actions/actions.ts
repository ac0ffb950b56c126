import { z } from "zod";
import { actionCounts } from "@/lib/model/slice-detail";
import { listFilter, withChoices } from "../core/filters";
import { headingOf, listFrom, listOf, pageOf } from "../core/list";
import { leftOut } from "../core/period";
import { defineView } from "../core/view";
import { countsByKind } from "../usage/counts";
import { actionChoices } from "./choices";
import { countActions, totalOf } from "./counts";
import { actionItem, actionItemMaker, ACTIVITY_ORDER } from "./item";
import { type ActivityKey, activityRows } from "./item";
import { facetsOfPage } from "./page-facets";
import { actionFilter, walkOf } from "./selection";

export const actions = defineView({
  path: "actions",
  summary: "Actions of all three kinds, by time, with the undated at the late end.",
  filter: listFilter.extend({
    ...actionFilter.shape,
    ...withChoices,
    order: z.enum(["asc", "desc"]).default("asc"),
  }),
  result: listOf(actionItem).extend({
    kinds: actionCounts.describe("`total` counts rows. The kinds can describe the same call."),
  }),
  query(db, filter) {
    const counted = countActions(db, filter);
    const order = { keys: ACTIVITY_ORDER, descending: filter.order === "desc" };
    const facets = facetsOfPage(counted, headingOf(order, filter), filter.limit);
    const query = { ...walkOf(db, filter, facets), ...order };
    const page = pageOf<ActivityKey>(db, query, filter);
    const rows = activityRows(db, page.rows);
    return {
      ...listFrom({ ...page, rows }, totalOf(counted), actionItemMaker(db)),
      kinds: countsByKind(counted),
      undated: leftOut(filter, (undated) => totalOf(countActions(db, undated))),
      choices: filter.choices ? actionChoices(db, filter) : undefined,
    };
  },
});
