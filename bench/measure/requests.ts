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

export async function p95Of(url: string, requests: number): Promise<number> {
  const warmUps = Math.floor(requests * WARM_UP_SHARE);
  const times: number[] = [];
  while (times.length < warmUps + requests) times.push(await timeRequest(url));
  return percentile(times.slice(warmUps), 0.95);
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
