import { existsSync, readFileSync } from "node:fs";

/** The peak memory so far, in bytes, of a running server's ingester. */
export function peakOfIngester(server: number): number | undefined {
  const kilobytes = figureOf(server, "status", "VmHWM");
  return kilobytes && kilobytes * 1024;
}

export function bytesWrittenByIngester(server: number): number | undefined {
  return figureOf(server, "io", "wchar");
}

/** The ingester is the server's one child. Only Linux tells. */
function figureOf(server: number, file: string, name: string): number | undefined {
  const children = `/proc/${server}/task/${server}/children`;
  if (!existsSync(children)) return undefined;
  const figures = `/proc/${readFileSync(children, "utf8").trim()}/${file}`;
  if (!existsSync(figures)) return undefined;
  return Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(readFileSync(figures, "utf8"))?.[1]);
}
