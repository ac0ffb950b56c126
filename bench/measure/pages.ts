import { appendFileSync } from "node:fs";
import { jsonLines } from "@/scripts/demo/files";
import type { Bench, Data } from "../bench";
import { LATER } from "../generate/period";
import { FastRandom } from "../generate/random";
import { sliceOf } from "../generate/slices";
import type { PagesOf } from "./addresses";
import { ingest } from "./commands";
import { percentile } from "./figures";
import { byPager } from "./pager";
import { p95Of, timeRequest, withServer } from "./requests";

export interface Slowest {
  address: string;
  milliseconds: number;
}

export interface PageTimes {
  page: string;
  p95: Slowest;
  /** An ingest makes the server forget what it has counted, so under a watch this is usual. */
  afterIngest: Slowest;
}

export const MEASURES = [
  ["p95", "p95"],
  ["afterIngest", "just after an ingest"],
] as const;

/** Times each page at the address where it is slowest. The database gains a few actions. */
export function timePages(bench: Bench, data: Data<unknown>, pagesOf: PagesOf) {
  const database = bench.stored(data);
  const { requests, repeats } = bench.size;
  return withServer(["--db", database], async (origin) => {
    const afterIngest = async (address: string, times: number) => {
      const taken: number[] = [];
      while (taken.length < times) {
        addAction(bench, database);
        taken.push(await timeRequest(origin + address));
      }
      return percentile(taken, 0.5);
    };

    const times: PageTimes[] = [];
    for (const [page, given] of Object.entries(pagesOf(data))) {
      const addresses = [...given, ...(await byPager(origin, given[0]!))];
      const p95 = await slowestOf(addresses, (address) => p95Of(origin + address, requests));
      // An ingest for each address is too slow for a run that only checks that all works.
      const tried = repeats > 1 ? addresses : [p95.address];
      times.push({
        page,
        p95,
        afterIngest: await slowestOf(tried, (address) => afterIngest(address, repeats)),
      });
    }
    return times;
  });
}

async function slowestOf(addresses: string[], time: (address: string) => Promise<number>) {
  let slowest: Slowest = { address: "", milliseconds: 0 };
  for (const address of addresses) {
    const milliseconds = await time(address);
    if (milliseconds > slowest.milliseconds) slowest = { address, milliseconds };
  }
  return slowest;
}

const random = new FastRandom(20260106);

function addAction(bench: Bench, database: string): void {
  const file = bench.path("one-more.jsonl");
  appendFileSync(file, jsonLines(sliceOf("one-more", 1, LATER, random).actions));
  ingest(file, database);
}
