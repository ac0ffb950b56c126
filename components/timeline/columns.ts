import { type Action, ACTION_COLUMNS as SHARED } from "../actions/columns";
import type { Column } from "../table/column";

/** Widths are fixed, so that they hold still while rows come and go. */
export type TimelineColumn = Column<Action> & { width: string };

export const SLICE_COLUMNS: TimelineColumn[] = [
  { ...SHARED.kind, width: "w-18" },
  { ...SHARED.tool, width: "w-auto" },
  { ...SHARED.risk, width: "w-36 @max-5xl:hidden" },
  { ...SHARED.verdict, width: "w-36" },
  { ...SHARED.authority, width: "w-26 @max-6xl:hidden" },
  { ...SHARED.agent, width: "w-26 @6xl:w-32" },
  { ...SHARED.status, width: "w-26" },
  { ...SHARED.findings, width: "w-28" },
];

export const RUN_COLUMNS: TimelineColumn[] = [
  { ...SHARED.tool, width: "w-auto" },
  { ...SHARED.agent, width: "w-26 @5xl:w-40" },
  { ...SHARED.verdict, width: "w-28 @5xl:w-36" },
  { ...SHARED.status, width: "w-26 @5xl:w-32" },
  { ...SHARED.duration, width: "w-26" },
  { ...SHARED.findings, width: "w-28" },
];
