/** Fifteen digits are exact in a double: 0.1 + 0.2 comes out as 0.3, and 4.1 × 60 as 246. */
export function withoutFloatError(result: number): number {
  return Number(result.toPrecision(15));
}
