import { existsSync, readFileSync } from "node:fs";

/** The peak so far, in bytes, of a running process's one child. Only Linux tells. */
export function peakOfChild(parent: number): number | undefined {
  const children = `/proc/${parent}/task/${parent}/children`;
  if (!existsSync(children)) return undefined;
  const child = readFileSync(children, "utf8").trim();
  const status = readFileSync(`/proc/${child}/status`, "utf8");
  return Number(/^VmHWM:\s*(\d+) kB$/m.exec(status)?.[1]) * 1024;
}
