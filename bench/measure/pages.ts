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
import { inTurn, p95sOf, timeRequest, withServer } from "./requests";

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

/** A page with few addresses is asked more often at each, since a p95 of twenty is two pauses. */
const FEW_ADDRESSES = 10;

interface Store {
  origin: string;
  database: string;
  pages: ReturnType<PagesOf>;
}

interface Target extends Store {
  address: string;
}

/** Times each page at the address where it is slowest. The database gains a few actions. */
export async function timePages(bench: Bench, data: Data<unknown>, pagesOf: PagesOf) {
  return (await timeSideBySide(bench, [data], pagesOf)).flat();
}

/** As `timePages`, with the times of every store for each page. */
export function timeSideBySide(bench: Bench, data: Data<unknown>[], pagesOf: PagesOf) {
  const serveNext = async (stores: Store[]): Promise<PageTimes[][]> => {
    const next = data[stores.length];
    if (next) {
      const [database, pages] = [bench.stored(next), pagesOf(next)];
      const args = ["--db", database];
      return withServer(args, (origin) => serveNext([...stores, { origin, database, pages }]));
    }
    const times: PageTimes[][] = [];
    for (const page of Object.keys(stores[0]!.pages)) {
      times.push(await timePage(bench, page, stores));
    }
    return times;
  };
  return serveNext([]);
}

async function timePage(bench: Bench, page: string, stores: Store[]): Promise<PageTimes[]> {
  const { requests, repeats } = bench.size;
  const heats = await heatsOf(page, stores);
  const perAddress = requests * Math.ceil(FEW_ADDRESSES / heats.length);
  const p95s = await slowestOf(heats, (heat) => p95sOf(heat.map(urlOf), perAddress));

  const timeAfterIngest = (target: Target) => {
    addAction(bench, target.database);
    return timeRequest(urlOf(target));
  };
  // An ingest for each address is too slow for a run that only checks that all works.
  const afterIngest = await slowestOf(repeats > 1 ? heats : heats.slice(0, 1), async (heat) => {
    const times = await inTurn(heat, repeats, timeAfterIngest);
    return times.map((each) => percentile(each, 0.5));
  });
  return p95s.map((p95, store) => ({ page, p95, afterIngest: afterIngest[store]! }));
}

const urlOf = ({ origin, address }: Target) => origin + address;

/** A heat is one address of a page in every store. Ids and cursors differ between stores. */
async function heatsOf(page: string, stores: Store[]): Promise<Target[][]> {
  const lists: Target[][] = [];
  for (const store of stores) {
    const given = store.pages[page]!;
    const addresses = [...given, ...(await byPager(store.origin, given[0]!))];
    lists.push(addresses.map((address) => ({ ...store, address })));
  }
  const length = Math.max(...lists.map((list) => list.length));
  // A list that fits on one page has no pager.
  return Array.from({ length }, (_, index) => lists.map((list) => list[index] ?? list[0]!));
}

/** For each store. */
async function slowestOf(heats: Target[][], time: (heat: Target[]) => Promise<number[]>) {
  const slowest: Slowest[] = [];
  for (const heat of heats) {
    for (const [store, milliseconds] of (await time(heat)).entries()) {
      if (milliseconds <= (slowest[store]?.milliseconds ?? 0)) continue;
      slowest[store] = { address: heat[store]!.address, milliseconds };
    }
  }
  return slowest;
}

const random = new FastRandom(20260106);

function addAction(bench: Bench, database: string): void {
  const file = bench.path("one-more.jsonl");
  appendFileSync(file, jsonLines(sliceOf("one-more", 1, LATER, random).actions));
  ingest(file, database);
}
