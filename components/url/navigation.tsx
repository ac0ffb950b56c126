"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { createContext, type ReactNode, use, useEffect, useLayoutEffect } from "react";
import { useMemo, useOptimistic, useTransition } from "react";
import { forgetPlace, pageArrived, placeNow, placeRendered, setPlace } from "./place";
import { href, type Query, queryString } from "./query";
import { sourcesInHref } from "./source-param";

interface Navigation {
  /** Follows a link to a page or to a source. */
  open(target: string): void;
  /** Changes the filters of this page, and goes back to its first rows. */
  filter(changes: Query): void;
  /** The query whose rows are on their way. A further choice adds to it. */
  awaited?: string;
}

const NavigationContext = createContext<Navigation>({ open() {}, filter() {} });

export function useNavigation(): Navigation {
  return use(NavigationContext);
}

/** The filters as last chosen, though their rows may not have come yet. */
export function useFilters(): URLSearchParams {
  const rendered = useSearchParams();
  const { awaited } = useNavigation();
  return awaited === undefined ? rendered : new URLSearchParams(awaited);
}

/** One listener serves every link, so that a table of values is plain anchors and nothing more. */
export function NavigationProvider({ children }: { children: ReactNode }) {
  const router = useRouter();
  const [isLoading, startLoading] = useTransition();
  const [awaited, setAwaited] = useOptimistic<string | undefined>(undefined);
  const parameters = useSearchParams();
  useEffect(() => placeRendered(parameters.toString()), [parameters]);
  useLayoutEffect(() => (isLoading ? pageArrived : undefined), [isLoading]);

  const navigation = useMemo((): Navigation => {
    const go = (target: string, scroll: boolean, query?: string) => {
      forgetPlace({ asksServer: true });
      startLoading(() => {
        setAwaited(query);
        router.push(target, { scroll });
      });
    };
    return {
      awaited,
      open(target) {
        const source = sourcesInHref(target);
        if (source) return setPlace({ source, shown: undefined }, "push");
        const { pathname, searchParams, hash } = new URL(target, location.href);
        go(target, pathname !== location.pathname || searchParams.has("cursor") || hash !== "");
      },
      filter(changes) {
        const fromStart = { cursor: undefined, row: undefined, ...changes };
        const query = queryString(fromStart, awaited ?? placeNow());
        go(href(location.pathname, {}, query), false, query);
      },
    };
  }, [router, awaited, setAwaited]);

  useEffect(() => {
    const follow = (event: MouseEvent) => {
      const target = pageLinkOf(event);
      if (target === undefined) return;
      event.preventDefault();
      navigation.open(target);
    };
    const listening = new AbortController();
    document.addEventListener("click", follow, { signal: listening.signal });
    const goBack = () => forgetPlace({ asksServer: false });
    addEventListener("popstate", goBack, { signal: listening.signal });
    // From here on, keys and clicks are answered.
    document.body.dataset.ready = "true";
    return () => listening.abort();
  }, [navigation]);

  return (
    <NavigationContext value={navigation}>
      {isLoading && (
        <div
          role="progressbar"
          aria-label="Loading"
          className="fixed inset-x-0 top-0 z-50 h-0.5 animate-pulse bg-accent"
        />
      )}
      {children}
    </NavigationContext>
  );
}

/** Downloads, other sites, fragments and new tabs are left to the browser. */
function pageLinkOf(event: MouseEvent): string | undefined {
  const { defaultPrevented, button, metaKey, ctrlKey, shiftKey, altKey } = event;
  if (defaultPrevented || button !== 0 || metaKey || ctrlKey || shiftKey || altKey) return;
  const target = (event.target as Element).closest("a")?.getAttribute("href") ?? "";
  return /^(\?|\/(?!api\/|\/))/.test(target) ? target : undefined;
}
