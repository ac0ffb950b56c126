"use client";

import { useSearchParams } from "next/navigation";
import { createContext, type ReactNode, use } from "react";
import type { ResultOf } from "@/lib/views/core/view";
import type { status } from "@/lib/views/status";
import type { Preferences } from "./preferences";

export type Status = ResultOf<typeof status>;

/** What every page shares. There is no status while the database cannot be read. */
interface Site extends Preferences {
  status?: Status;
}

const SiteContext = createContext<Site>({ theme: "system", zone: "UTC" });

export function SiteProvider({ site, children }: { site: Site; children: ReactNode }) {
  return <SiteContext value={site}>{children}</SiteContext>;
}

export function useSite(): Site {
  return use(SiteContext);
}

/** Whether a list can hold several projects, in which one id can stand for different things. */
export function useSpansProjects(): boolean {
  const projects = useSite().status?.projects ?? [];
  return !useSearchParams().get("project") && projects.length > 1;
}
