import { setFlagsFromString } from "node:v8";

/** Left to itself, V8 lets each thread's heap grow fourfold before it collects the garbage. */
export function restrainHeapGrowth(): void {
  setFlagsFromString("--heap-growing-percent=30");
}
