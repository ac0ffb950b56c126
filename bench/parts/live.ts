import { appendFileSync, mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import type { Browser, Page } from "@playwright/test";
import { eventOf } from "@/scripts/demo/execution";
import { jsonLines } from "@/scripts/demo/files";
import { type Bench, type Data, removeDatabase } from "../bench";
import { LONG_SLICE, SHORT_SLICE } from "../generate/governance";
import { LATER } from "../generate/period";
import { FastRandom } from "../generate/random";
import { Session } from "../generate/session";
import { TEMPLATES } from "../generate/slices";
import { withBrowser } from "../measure/browser";
import { ingest } from "../measure/commands";
import { inSeconds, report, reportWait } from "../measure/figures";
import { withServer } from "../measure/requests";

const NOTICE = 'section[aria-label="Live"] [role="status"]';

const random = new FastRandom(20260108);

interface Subject {
  page: "slices" | "runs";
  data: Data<unknown>;
  /** The short one and the long one. */
  ids: string[];
  /** Lines that add one entry to a timeline. */
  sequel(id: string): object[];
}

/** In seconds. */
interface Waits {
  told: number;
  shown: number;
}

/** How soon an open slice or run tells of an addition to it, and how soon it shows it. */
export async function measureLive(bench: Bench): Promise<void> {
  const runs = bench.shortAndLongRun();
  const slices = [SHORT_SLICE.id, LONG_SLICE];
  const subjects: Subject[] = [
    { page: "slices", data: bench.governance(), ids: slices, sequel: oneMoreEvent },
    { page: "runs", data: runs, ids: runs.counts, sequel: oneMoreCall },
  ];
  await withBrowser(async (browser) => {
    for (const subject of subjects) await measureSubject(bench, browser, subject);
  });
}

function oneMoreEvent(id: string): object[] {
  const plan = { ...TEMPLATES[0]!, id, number: random.hex(8) };
  return [eventOf(plan, "human_review.completed", new Date(LATER).toISOString(), "Accepted.")];
}

function oneMoreCall(sessionId: string): object[] {
  return new Session(random, LATER, true).call().map((line) => ({ ...line, sessionId }));
}

/** The additions go to a folder of their own, so that the data can be kept. */
async function measureSubject(bench: Bench, browser: Browser, subject: Subject) {
  const added = bench.path("live");
  rmSync(added, { recursive: true, force: true });
  mkdirSync(added);
  const database = bench.storedCopy(subject.data, "live.db");
  // Other parts touch the files, and the watch must start with no news.
  ingest(subject.data.folder, database);

  await withServer([subject.data.folder, added, "--watch", "--db", database], async (origin) => {
    for (const [index, id] of subject.ids.entries()) {
      const append = () =>
        appendFileSync(path.join(added, `${id}.jsonl`), jsonLines(subject.sequel(id)));
      const waits: Waits[] = [];
      while (waits.length < bench.size.repeats * 3) {
        const page = await browser.newPage();
        await page.goto(`${origin}/${subject.page}/${id}`);
        waits.push(await timeAddition(page, append));
        await page.close();
      }
      const size = [SHORT_SLICE.size, bench.size.longest][index];
      const name = `an open /${subject.page}/{id} of ${size} actions`;
      const slowest = (wait: keyof Waits) => Math.max(...waits.map((each) => each[wait]));
      reportWait(`${name} tells of an addition`, slowest("told"));
      report(`${name} shows it`, inSeconds(slowest("shown")));
    }
  });
  removeDatabase(database);
}

async function timeAddition(page: Page, append: () => void): Promise<Waits> {
  const until = (selector: string, text: string, isThere: boolean) =>
    page.waitForFunction(
      (wanted) =>
        document.querySelector(wanted.selector)?.textContent?.includes(wanted.text) ===
        wanted.isThere,
      { selector, text, isThere },
    );
  await until(`body[data-ready] ${NOTICE}`, "Watching", true);
  const entries = await page.getByText(/^[\d,]+ entries/).innerText();

  append();
  const start = performance.now();
  await until(NOTICE, "Watching", false);
  const told = (performance.now() - start) / 1000;
  await until("main", entries, false);
  return { told, shown: (performance.now() - start) / 1000 };
}
