import { COMPLETE_SLICE } from "../../support/complete-slice";
import { adding, control, removing, thirty } from "./edits";

const citingDeclaration = { "routing.selected_skills.0.source_ref": "declaration.yaml" };
const asks = "declaration.compatible_patterns.0.required_controls";
const wants = "declaration.required_evidence_by_pattern.loop_until_done.evidence";

export const SKILL_CASES = {
  "loop-skill-keeps-gate-trigger": {
    given: citingDeclaration,
    broken: [[{ "declaration.escalation_triggers": ["tired"] }, /objective_gate_missing/]],
  },
  "incompatibility-has-rationale": {
    given: citingDeclaration,
    broken: [[{ "declaration.incompatible_patterns.0.rationale": "" }, /rationale is empty/]],
  },
  "compatibility-names-control": {
    given: citingDeclaration,
    broken: [[{ [asks]: [] }, /required_controls is empty/]],
  },
  "unlisted-pattern-not-evaluated": {
    given: adding("loop_run"),
    broken: [[{ "loop_run.pattern": "single_agent" }, /does not assess single_agent/]],
  },
  "skill-fits-pattern": {
    broken: [[{ "orchestration.stages.0.pattern": "tournament_compare" }, /as incompatible/]],
    cannot_tell: [
      [{ "orchestration.stages.0.pattern": "single_agent" }, /neither compatible nor/],
      [removing("declaration"), /declaration is needed .* reconciling/],
      [
        { newer: { ...COMPLETE_SLICE.declaration, version: "2.0.0", compatible_patterns: [] } },
        /declarations of reconciling differ/,
      ],
    ],
  },
  "skill-controls-declared": {
    broken: [
      [
        { [control("objective_gate")]: false },
        /asks for objective_gate_required, which the slice lacks/,
      ],
      [{ "orchestration.rerun_logic.max_iterations": "" }, /asks for max_iterations/],
    ],
    cannot_tell: [[{ [asks]: ["a calm mind"] }, /a calm mind/]],
  },
  "skill-evidence-present": {
    broken: [
      [removing("audit.cost.iterations"), /asks for iteration_count/],
      [removing("audit.evidence_refs", "actionAudit", "state"), /asks for balance_report/],
    ],
    cannot_tell: [
      [
        {
          [wants]: ["receipt"],
          ...adding("observation"),
          "observation.evidence_items": [{ kind: "receipt", ref: "unavailable" }],
        },
        /asks for receipt/,
      ],
      [
        {
          [wants]: ["invoice"],
          ...adding("visual_state"),
          "visual_state.evidence": [{ type: "invoice", status: "none" }],
        },
        /asks for invoice/,
      ],
      [
        {
          ...removing("audit.evidence_refs", "actionAudit", "state"),
          ...adding("loop_run"),
          "loop_run.evidence_refs": [],
          "loop_run.iterations.0.evidence": "Balanced",
        },
        /asks for balance_report/,
      ],
      [{ [wants]: ["signed_receipt"] }, /signed_receipt/],
      [{ [wants]: thirty("receipt_") }, /receipt_4 and 25 more/],
    ],
  },
};
