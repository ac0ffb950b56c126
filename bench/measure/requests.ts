import { startServer } from "@/e2e/support/server";
import { percentile } from "./figures";

const WARM_UP_SHARE = 0.25;

/** Milliseconds to the last byte. Anything but a 200 is an error. */
export async function timeRequest(url: string): Promise<number> {
  const start = performance.now();
  const response = await fetch(url);
  await response.arrayBuffer();
  if (response.status !== 200) throw new Error(`${url} gave ${response.status}`);
  return performance.now() - start;
}

/** For an answer that is too long to hold. */
export async function timeDownload(url: string) {
  const start = performance.now();
  const { status, body } = await fetch(url);
  if (status !== 200 || !body) throw new Error(`${url} gave ${status}`);
  let bytes = 0;
  await body.pipeTo(new WritableStream({ write: ({ length }) => void (bytes += length) }));
  return { seconds: (performance.now() - start) / 1000, bytes };
}

/** The times of each item. They take turns, so that a slow spell of the machine meets them all. */
export async function inTurn<Item>(
  items: Item[],
  rounds: number,
  time: (item: Item) => Promise<number>,
): Promise<number[][]> {
  const times = items.map((): number[] => []);
  for (let round = 0; round < rounds; round += 1) {
    for (const [index, item] of items.entries()) times[index]!.push(await time(item));
  }
  return times;
}

export async function p95sOf(urls: string[], requests: number): Promise<number[]> {
  await inTurn(urls, Math.floor(requests * WARM_UP_SHARE), timeRequest);
  const times = await inTurn(urls, requests, timeRequest);
  return times.map((each) => percentile(each, 0.95));
}

export async function withServer<T>(
  args: string[],
  visit: (origin: string, pid: number) => Promise<T>,
) {
  const server = await startServer("serve", ...args);
  try {
    return await visit(new URL(server.url).origin, server.pid);
  } finally {
    await server.stop();
  }
}
