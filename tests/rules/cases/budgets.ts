import { COMPLETE_SLICE } from "../../support/complete-slice";
import { MORE_RECORDS } from "../../support/more-records";
import { adding, byHarness, removing } from "./edits";

const budgetStop = (action) => ({
  [`${action}.stop_reason`]: "budget_exceeded",
  [`${action}.budget_exceeded`]: "max_tool_calls",
});
const runsOn = { ...budgetStop("read"), ...byHarness };
const estimate = (value) => ({
  ...adding("work_record"),
  "work_record.resources": { tokens: { value, provenance: "estimated" } },
});
const secondAudit = (cost) => ({
  second: { ...COMPLETE_SLICE.audit, execution_id: "exec-2", cost },
});

export const BUDGET_CASES = {
  "named-budget-means-budget-stop": {
    given: budgetStop("send"),
    broken: [[{ "send.stop_reason": "completed" }, /stop_reason is completed/]],
  },
  "budget-stop-names-budget": {
    given: budgetStop("send"),
    broken: [[removing("send.budget_exceeded"), /budget_exceeded is absent/]],
  },
  "budget-is-hard": {
    holds: budgetStop("send"),
    broken: [
      [runsOn, /max_tool_calls .*refund_send ran after/],
      [{ ...runsOn, ...budgetStop("send") }, /refund_send ran after that, with no sign/],
      [
        { ...runsOn, ...adding("trace_event"), "trace_event.timestamp": "2026-03-02T08:00:00Z" },
        /no sign of an extension/,
      ],
    ],
    cannot_tell: [
      [budgetStop("read"), /extension/],
      [{ ...budgetStop("send"), "actionAudit.timestamp": "2026-03-02T11:00:00Z" }, /another kind/],
      [{ ...budgetStop("read"), "send.timestamp": "2026-03-02 09:05" }, /time that is not known/],
      [{ ...runsOn, ...adding("trace_event") }, /extension/],
      [{ ...runsOn, "send.budget_profile": "lite" }, /under an extension/],
      [{ ...runsOn, ...secondAudit({}) }, /in a new run/],
    ],
  },
  "within-budget": {
    holds: { "audit.cost.tokens_used": 9000 },
    broken: [
      [{ "audit.cost.tokens_used": 9001 }, /max_tokens is 9000, but cost.tokens_used is 9001/],
      [{ ...adding("work_record"), "work_record.resources": { tokens: 50000 } }, /tokens is 50000/],
      [{ ...estimate(50000), "audit.cost.tokens_used": 9500 }, /but cost.tokens_used is 9500/],
      [
        { ...adding("loop_run"), "loop_run.budget.actual_tokens": 8001 },
        /token_budget is 8000, but/,
      ],
      [
        {
          ...adding("loop_run"),
          "loop_run.iterations": [1, 2, 3, 4].map((number) => ({ number })),
        },
        /iterations has 4 entries/,
      ],
      [{ "audit.cost.iterations": 4 }, /max_iterations is 3, but cost.iterations is 4/],
      [{ "audit.cost.runtime": "1h" }, /30m, but cost.runtime is 1h/],
      [{ ...adding("slice_telemetry"), "slice_telemetry.retry_count": 5 }, /retry_count is 5/],
      [
        { ...adding("loop_run"), "loop_run.budget.actual_time_minutes": 21 },
        /time_minutes is 20, but/,
      ],
    ],
    cannot_tell: [
      [
        {
          ...adding("loop_run"),
          ...removing("audit.cost.iterations"),
          "loop_run.current_iterations": "unavailable",
          "loop_run.iterations": [],
        },
        /no record gives the actual iterations/,
      ],
      [
        {
          ...adding("loop_run"),
          "audit.cost": undefined,
          again: { ...MORE_RECORDS.loop_run, record_id: "run-2" },
        },
        /tokens is 10400, but the limit may be for each/,
      ],
      [estimate(50000), /50000, but that is an estimate/],
      [secondAudit({ tokens_used: 5000 }), /tokens is 10200, but the limit may be for each/],
      [secondAudit({ tokens_used: "unavailable" }), /in one audit cost.tokens_used is unavailable/],
      [removing("audit.cost.tokens_used"), /no record gives the actual tokens/],
      [{ "orchestration.budget.max_runtime": 30 }, /no unit/],
      [removing("orchestration"), /token_budget_required is true/],
    ],
  },
};
