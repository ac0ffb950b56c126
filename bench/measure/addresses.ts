import path from "node:path";
import type { Data } from "../bench";
import { LONG_SLICE, SHORT_SLICE } from "../generate/governance";
import { exported } from "./commands";

const PERIODS = [
  "from=2026-02-01&to=2026-05-01",
  "from=2026-01-02T09:30:00Z&to=2026-05-01T17:00:00Z",
  // Few match these, so a walk in order would pass over nearly all the rest.
  "from=2026-01-02&to=2026-01-03",
  "from=2026-03-01T09:00:00Z&to=2026-03-01T10:00:00Z",
];
const SCOPES = ["project=default", ...PERIODS];
const OF_SLICES = [
  ...["vehicle=loop", "pattern=single_agent", "skill=debugging", "tool=git_read", "agent=executor"],
  ...[
    "not_tool=git_read",
    "missing=human_review",
    "gaps=true",
    "rule=tool-within-contract",
    "q=12",
  ],
];
const OF_ACTIONS = [
  ...["kind=ahge_action", "tool=git_read", "not_tool=git_read", "verdict=deny", "status=error"],
  ...["linked=false", "vehicle=loop", "rule=commit-needs-authorisation", `slice=${LONG_SLICE}`],
];
const OF_RUNS = ["harness=claude-code", "tool=Bash", "linked=false"];
const OF_A_RUNS_SLICE = ["vehicle=loop", "not_pattern=single_agent"];
const OF_ROUTES = [
  ...["mode=direct", "tier=connector", "chosen=capability-7", "stop_reason=safety"],
  "tier=connector&stop_reason=safety",
];
const OF_ADMISSIONS = [
  ...["status=blocked", "expected_status=available", "intent=review", "authority=read_only"],
  ...["transport=one_shot", "not_tool=network", "slice=slice-0-0"],
];
const OF_OBSERVATIONS = [
  ...["host=codex", "case=search", "language=zh", "skill_mode=loaded"],
  ...["review=failed", "accepted=true"],
];
const TABS = ["timeline", "declared", "findings", "references", "records"];
const USAGE_BY = ["vehicle", "pattern", "capability", "skill", "agent", "tool", "verdict"];

/** From a word that starts nearly every name to one that starts none. */
const SEARCHES = [
  ...["s", "slice", "slice-12", "action", "json", "zzz"].map((word) => `q=${word}`),
  ...SCOPES.map((scope) => `q=a&${scope}`),
].map((filter) => `/api/search?${filter}`);

/** The first and the last page, unfiltered and under each filter. */
function listed(page: string, filters: string[]): string[] {
  return ["", ...SCOPES, ...filters].flatMap((filter) => [
    `${page}?${filter}`,
    `${page}?${filter}&cursor=last`,
  ]);
}

/** For each page, the addresses to time it at. */
type Pages = Record<string, string[]>;
export type PagesOf = (data: Data<unknown>) => Pages;

export function slicePages(): Pages {
  const tabsOf = (id: string) => TABS.map((tab) => `/slices/${id}?tab=${tab}`);
  return { "/slices/{id}": [SHORT_SLICE.id, LONG_SLICE].flatMap(tabsOf) };
}

export function governancePages({ folder }: Data<unknown>): Pages {
  const firstDay = encodeURIComponent(path.join(folder, "actions/2026-01-01.jsonl"));
  return {
    "/": ["/"],
    "/slices": listed("/slices", OF_SLICES),
    ...slicePages(),
    "/actions": listed("/actions", OF_ACTIONS),
    "/evidence": listed("/evidence", OF_SLICES),
    "/findings": listed("/findings", [
      "result=broken",
      "result=holds",
      "rule=tool-within-contract",
    ]),
    "/usage": [...USAGE_BY.map((by) => `by=${by}`), ...SCOPES].map((filter) => `/usage?${filter}`),
    "/sources": listed("/sources", ["q=03-1", "q=Slice-12", "state=read", "problems=true"]),
    "/sources/{id}": [`/sources/${firstDay}`, `/sources/${firstDay}?cursor=last`],
    "/rules": ["/rules"],
    "/compare": [`/compare?slice=${SHORT_SLICE.id}&slice=${LONG_SLICE}`],
    search: SEARCHES,
  };
}

export function decisionPages({ database }: Data<unknown>): Pages {
  return {
    "/routes": listed("/routes", OF_ROUTES),
    "/routes/{id}": [firstIn(database, "routes")],
    "/admissions": listed("/admissions", OF_ADMISSIONS),
    "/admissions/{id}": [firstIn(database, "admissions")],
    "/evaluations": listed("/evaluations", OF_OBSERVATIONS),
    "/evaluations/{id}": [firstIn(database, "evaluations")],
    "/findings?linked=false": listed("/findings", ["linked=false", "rule=truthful-reporting"]),
  };
}

export function runPages({ database }: Data<unknown>): Pages {
  return {
    "/runs": listed("/runs", OF_RUNS),
    "/runs/{id}": [firstIn(database, "runs")],
  };
}

/** The pages that grow with the number of runs, and of the slices that they are in. */
export function linkedRunPages({ database }: Data<unknown>): Pages {
  return {
    "/": ["/"],
    "/runs": listed("/runs", [...OF_RUNS, "top=true", "slice=slice-1", ...OF_A_RUNS_SLICE]),
    "/runs/{id}": [firstIn(database, "runs")],
    "/slices": listed("/slices", ["tool=Bash", "not_agent=executor"]),
    "/slices/{id}": TABS.map((tab) => `/slices/slice-1?tab=${tab}`),
    "/actions": listed("/actions", ["tool=Bash", "slice=slice-1"]),
    "/evidence": listed("/evidence", []),
    "/findings": listed("/findings", ["result=broken"]),
    "/usage": [...SCOPES, ...OF_A_RUNS_SLICE].map((filter) => `/usage?by=tool&${filter}`),
    "/usage?by=agent": listed("/usage", []).map((address) => `${address}&by=agent`),
    "/sources": listed("/sources", []),
    search: SEARCHES,
  };
}

function firstIn(database: string, list: string): string {
  const { items } = exported<{ items: { id: string; handle?: string }[] }>(
    database,
    `${list}?limit=1`,
  );
  return `/${list}/${items[0]?.handle ?? items[0]?.id}`;
}
