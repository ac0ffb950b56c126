import type { ReactNode } from "react";
import { SourcePane } from "../source/source-pane";
import { NavigationProvider } from "../url/navigation";
import { Hints } from "./hints";
import { LiveNotice } from "./live-notice";
import type { Preferences } from "./preferences";
import { Shortcuts } from "./shortcuts";
import { Sidebar } from "./sidebar";
import { SiteProvider, type Status } from "./site";
import { SkipLink } from "./skip-link";

interface Props {
  status?: Status;
  preferences: Preferences;
  children: ReactNode;
}

/** The frame around every page. */
export function Shell({ status, preferences, children }: Props) {
  return (
    <SiteProvider site={{ ...preferences, status }}>
      <NavigationProvider>
        <SkipLink />
        <div className="min-h-dvh md:flex">
          <Sidebar />
          <main
            id="content"
            className="flex min-w-0 flex-1 flex-col gap-3 p-3 pb-14 outline-none md:px-6 md:pt-4"
          >
            {status?.demo && (
              <p className="hidden text-muted print:block">Demo: these records are synthetic.</p>
            )}
            {children}
          </main>
          <SourcePane />
        </div>
        <Hints />
        <Shortcuts />
        {status?.live && <LiveNotice />}
      </NavigationProvider>
    </SiteProvider>
  );
}
