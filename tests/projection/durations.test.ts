import { describe, expect, test } from "vitest";
import { secondsOf } from "@/lib/model/duration";
import { adding, removing } from "../rules/cases/edits";
import { COMPLETE_SLICE } from "../support/complete-slice";
import { sliceAfter } from "../support/observe-slice";

describe("a duration", () => {
  test("with no unit is unknown", async () => {
    const { duration_seconds } = await sliceAfter({ "audit.cost.runtime": 90 });
    expect(duration_seconds).toMatchObject({
      state: "unknown",
      reason: "cost.runtime is 90, with no unit.",
    });
  });

  test("takes no unit from another version of its audit", async () => {
    const bare = { ...COMPLETE_SLICE.audit, cost: { runtime: 90 } };
    expect((await sliceAfter({ a: bare })).duration_seconds.state).toBe("unknown");
  });

  test("in a loop run is in minutes", async () => {
    const slice = await sliceAfter(adding("loop_run"), removing("audit.cost"));
    expect(slice.duration_seconds.value).toBe(360);
  });

  test.each([
    ["90s", 90],
    ["1.5 min", 90],
    ["4.1m", 246],
    ["1h 5m", 3900],
    ["PT4M", 240],
    ["250ms", 0.25],
    ["90", undefined],
    ["about 3m", undefined],
    ["3 months", undefined],
    ["3m or so", undefined],
  ])("%s is %s seconds", (written, seconds) => expect(secondsOf(written)).toBe(seconds));
});
