import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { ROOT } from "../support/files";

// Its times mean nothing at this size. It fails on an error, or on a count unlike the generator's.
test("the benchmark runs, and its counts agree", { timeout: 600_000 }, () => {
  const args = ["run", "--silent", "bench", "--", "--size", "tiny"];
  const printed = execFileSync("npm", args, { cwd: ROOT, encoding: "utf8" });
  expect(printed.match(/generator's +equal/g)).toHaveLength(12);
  expect(printed).not.toContain("NaN");
});
