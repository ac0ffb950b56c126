import type { Bench } from "../bench";
import { decisionPages, governancePages, runPages } from "../measure/addresses";
import { inMilliseconds, report, reportRatio } from "../measure/figures";
import { MEASURES, timePages } from "../measure/pages";
import { startDatasette } from "../measure/peers";
import { p95sOf } from "../measure/requests";

export async function measurePages(bench: Bench): Promise<void> {
  const datasette = await startDatasette(bench);
  const [peer] = datasette
    ? await p95sOf([datasette.page], bench.size.requests).finally(datasette.stop)
    : [];
  if (peer) report("Datasette's page with two indexed facets, p95", inMilliseconds(peer));

  const pages = [
    ...(await timePages(bench, bench.governance(), governancePages)),
    ...(await timePages(bench, bench.decisions(), decisionPages)),
    ...(await timePages(bench, bench.transcripts(), runPages)),
  ];
  for (const [measure, words] of MEASURES) {
    for (const { page, [measure]: slowest } of pages) {
      report(
        `${page} at its slowest, ${words}`,
        inMilliseconds(slowest.milliseconds),
        slowest.address,
      );
    }
    const slowest = Math.max(...pages.map((page) => page[measure].milliseconds));
    if (peer) reportRatio("the slowest of all, to Datasette", slowest / peer, 0.5);
  }
}
