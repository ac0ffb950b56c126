export const REMOVAL_GATE = {
  earliest_version: "1.0.0",
  condition: "one_released_schema_v1_window_and_zero_tracked_callers_or_saved_state",
};

interface Mapping {
  intent: string;
  authority: string;
  artifacts: string[];
  router_branches: string[];
  state_transitions: string[];
}

const ALIASES = new Map<string, Mapping>(
  Object.entries({
    plan: {
      intent: "ask",
      authority: "read_only",
      artifacts: ["plan"],
      router_branches: ["ask_or_plan"],
      state_transitions: ["planning"],
    },
    read: {
      intent: "review",
      authority: "read_only",
      artifacts: ["review_findings"],
      router_branches: ["review"],
      state_transitions: ["reviewing"],
    },
    edit: {
      intent: "change",
      authority: "workspace_write",
      artifacts: ["workspace_diff"],
      router_branches: ["change"],
      state_transitions: ["editing", "promotion_eligible"],
    },
  }),
);

const UNMAPPED: Mapping = {
  intent: "ask",
  authority: "read_only",
  artifacts: [],
  router_branches: [],
  state_transitions: [],
};

/** A legacy mode as GigaLoom looks it up. */
export function legacyMode(written: unknown): string {
  const mode = written ?? "plan";
  return (typeof mode === "string" ? mode : JSON.stringify(mode)).trim().toLowerCase();
}

export const isAlias = (written: unknown) => ALIASES.has(legacyMode(written));

/** The receipt that the policy gives for a legacy request. */
export function receiptFor(request: { mode?: unknown }) {
  const value = legacyMode(request.mode);
  const alias = ALIASES.get(value);
  const mapping = alias ?? UNMAPPED;
  return {
    schema_version: 1,
    field: "mode",
    value,
    status: alias ? "supported_alias" : "ambiguous",
    warning: alias ? "legacy_mode_alias" : "legacy_mode_unmapped_read_only",
    ...mapping,
    permission_projection: mapping.authority,
    removal: REMOVAL_GATE,
  };
}
