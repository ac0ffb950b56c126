import { describe, expect, test } from "vitest";
import { observeEdited, resultsAfter } from "../support/observe-slice";
import { levels, removing } from "./cases/edits";

describe("autonomy-limits-actions", () => {
  const results = (...edits) => resultsAfter("autonomy-limits-actions", ...edits);

  test("a change of unstated risk is not within an autonomous agent's bounds", async () => {
    const deletion = { ...levels("autonomous_within_bounds"), "actionAudit.action_type": "delete" };
    expect(await results(deletion)).toEqual(["cannot_tell"]);
    expect(await results(deletion, { "actionAudit.risk_class": "medium" })).toEqual([]);
    expect(await results(deletion, { "actionAudit.approval_by": "finance" })).toEqual([]);
  });

  test("an action that does not say who decided it may have been approved", async () => {
    expect(await results(removing("send.decision_authority"))).toEqual(["cannot_tell"]);
  });

  test("a level that cannot be read leaves changes open, and reads alone", async () => {
    const observatory = await observeEdited(levels("unavailable"));
    expect(observatory.items("findings?rule=autonomy-limits-actions")).toMatchObject([
      { result: "cannot_tell", message: expect.stringContaining("refund_send") },
    ]);
  });

  test("a level that cannot be read may be wider than the others", async () => {
    const edit = { ...levels("observe"), "maker.autonomy_level": "unavailable" };
    expect(await results(edit)).toEqual(["cannot_tell"]);
  });

  test("an adviser may commit a draft, and an observer may not", async () => {
    const draft = {
      "send.risk_class": "draft_only",
      "send.side_effect_class": "local_artifact",
      "send.decision_authority": "harness",
    };
    expect(await results(draft, levels("advise"))).toEqual([]);
    expect(await results(draft, levels("observe"))).toEqual(["broken"]);
  });
});
