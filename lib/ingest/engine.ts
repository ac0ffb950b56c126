import { setFlagsFromString } from "node:v8";

/** Sets V8, for every thread, to suit a large ingest. */
export function tuneEngine(): void {
  // Left to itself, it lets each heap grow fourfold before it collects the garbage.
  setFlagsFromString("--heap-growing-percent=30");
  // Each thread compiles for itself, and the usual inlining takes longer than it saves.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  // Rows and slices outlive one collection, from which it would conclude that they are to stay.
  setFlagsFromString("--no-allocation-site-pretenuring");
}
