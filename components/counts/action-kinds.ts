import type { ActionKind } from "@/lib/model/vocabulary";
import type { TermName } from "../values/glossary";

export const KINDS: Record<ActionKind, { heading: string; term: TermName }> = {
  ahge_action: { heading: "AHGE records", term: "AHGE" },
  action_audit: { heading: "Action audit records", term: "action_audit" },
  harness_call: { heading: "Harness calls", term: "harness_call" },
};
