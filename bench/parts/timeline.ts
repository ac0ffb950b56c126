import type { Browser } from "@playwright/test";
import type { Bench } from "../bench";
import { LONG_SLICE, SHORT_SLICE } from "../generate/governance";
import { writeRunsWithSubagents } from "../generate/transcripts";
import { withBrowser } from "../measure/browser";
import { inMilliseconds, inSeconds, percentile, report } from "../measure/figures";
import { reportPeak, reportRatio } from "../measure/figures";
import { withServer } from "../measure/requests";

export async function measureTimeline(bench: Bench): Promise<void> {
  const sizes = [SHORT_SLICE.size, bench.size.longest];
  const runs = bench.shortAndLongRun();
  const { seconds, peakBytes } = bench.ingestAfresh(runs);
  report(`ingest of a run of ${bench.size.longest} calls`, inSeconds(seconds));
  reportPeak("ingest", peakBytes);

  const families = bench.data("subagents", (to) => writeRunsWithSubagents(to, sizes));
  const subjects = [
    { page: "slices", ids: [SHORT_SLICE.id, LONG_SLICE], db: bench.stored(bench.governance()) },
    { page: "runs", ids: runs.counts, db: runs.database },
    { page: "runs", ids: families.counts, db: bench.stored(families), where: " in subagents" },
  ];
  await withBrowser(async (browser) => {
    for (const { page, ids, db, where = "" } of subjects) {
      const [short = NaN, long = NaN] = await withServer(["--db", db], (origin) => {
        const urls = ids.map((id) => `${origin}/${page}/${id}`);
        return timesUntilUsable(browser, urls, bench.size.repeats * 3);
      });
      const name = (size?: number) => `/${page}/{id} of ${size} actions${where}, until usable`;
      report(name(sizes[0]), inMilliseconds(short));
      report(name(sizes[1]), inMilliseconds(long));
      reportRatio("the long one, to the short one", long / short, 2);
    }
  });
}

/** Usable: the page answers keys, and its timeline shows rows. Each visit has an empty cache. */
async function timesUntilUsable(browser: Browser, urls: string[], repeats: number) {
  const times = urls.map((): number[] => []);
  for (let round = 0; round < repeats; round += 1) {
    for (const [index, url] of urls.entries()) {
      const page = await browser.newPage();
      const start = performance.now();
      await page.goto(url, { waitUntil: "commit" });
      await page.waitForFunction(() =>
        document.querySelector('body[data-ready] table[aria-label="Timeline"] tbody td'),
      );
      times[index]?.push(performance.now() - start);
      await page.close();
    }
  }
  return times.map((each) => percentile(each, 0.5));
}
