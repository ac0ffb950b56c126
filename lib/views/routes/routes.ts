import { routeList } from "@/lib/rules/routes/list";
import { listFilter, withChoices } from "../core/filters";
import { listOf } from "../core/list";
import { defineView } from "../core/view";
import { Listing } from "../decisions/listing";
import { routeItem, routeItemOf } from "./item";

const listing = new Listing(routeList);

export const routes = defineView({
  path: "routes",
  summary: "The steps of capability routes, latest first.",
  filter: listFilter.extend({ ...listing.filters, ...withChoices }),
  result: listOf(routeItem),
  query: (db, filter) => listing.list(db, filter, routeItemOf),
});
