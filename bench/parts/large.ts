import { type Bench, type Data, removeDatabase } from "../bench";
import { decisionPages, governancePages, linkedRunPages, type PagesOf } from "../measure/addresses";
import { checkDecisions, checkGovernance, checkTranscripts } from "../measure/counts";
import { inMegabytes, inMilliseconds, inSeconds, report } from "../measure/figures";
import { reportPeak, reportRatio } from "../measure/figures";
import { filesIn, sizeOf } from "../measure/files";
import { MEASURES, timeSideBySide } from "../measure/pages";

/** Ten times the actions, beside the usual number. */
export async function measureLarge(bench: Bench): Promise<void> {
  const [usual, large] = [bench.governance(), bench.governance(10)];
  const input = sizeOf(filesIn(large.folder));
  report(`${large.counts.actions} actions in ${large.counts.slices} slices`, inMegabytes(input));

  const [small, { seconds, peakBytes }] = [bench.ingestAfresh(usual), bench.ingestAfresh(large)];
  report("ingest", inSeconds(seconds));
  checkGovernance(large);
  reportRatio(`to a tenth as many, at ${inSeconds(small.seconds)}`, seconds / small.seconds, 12);
  reportPeak("ingest", peakBytes);
  reportRatio("database, to the input", sizeOf([large.database]) / input, 1);

  await comparePages(bench, usual, large, governancePages);
}

/** Ten times the routes, admissions, receipts and observations, beside the usual number. */
export async function measureDecisions(bench: Bench): Promise<void> {
  const [usual, large] = [bench.decisions(), bench.decisions(10)];
  for (const data of [usual, large]) {
    const { seconds, peakBytes } = bench.ingestAfresh(data);
    report(`ingest of ${data.counts.ofEachKind} of each kind`, inSeconds(seconds));
    checkDecisions(data);
    reportPeak("ingest", peakBytes);
  }
  await comparePages(bench, usual, large, decisionPages);
}

/** Ten times the runs, all in slices, beside the usual number. */
export async function measureRuns(bench: Bench): Promise<void> {
  const [usual, large] = [bench.linkedRuns(), bench.linkedRuns(10)];
  for (const data of [usual, large]) {
    const { seconds, peakBytes } = bench.ingestAfresh(data);
    report(`ingest of ${data.counts.calls} calls in ${data.counts.runs} runs`, inSeconds(seconds));
    checkTranscripts(data);
    reportPeak("ingest", peakBytes);
  }
  await comparePages(bench, usual, large, linkedRunPages);
}

async function comparePages(
  bench: Bench,
  usual: Data<unknown>,
  large: Data<unknown>,
  pagesOf: PagesOf,
) {
  const pages = await timeSideBySide(bench, [usual, large], pagesOf);
  for (const [measure, words] of MEASURES) {
    for (const [before, after] of pages) {
      const { page, [measure]: slowest } = after!;
      const [now, earlier] = [slowest.milliseconds, before![measure].milliseconds];
      const times = `${inMilliseconds(now)}, to ${inMilliseconds(earlier)}`;
      // Search is no page, and has no target.
      reportRatio(`${page}, ${words} ${times}`, now / earlier, page === "search" ? undefined : 2);
      if (now / earlier > 2) report("its slowest address", "", slowest.address);
    }
  }
  removeDatabase(large.database);
}
