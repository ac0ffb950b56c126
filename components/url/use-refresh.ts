import { useRouter } from "next/navigation";
import { useCallback, useEffect, useTransition } from "react";
import { holdPlace, releasePlace } from "./place";

/**
 * Asks for the page again, in place. If the address is not the one that the server last rendered,
 * Next's own refresh scrolls to the top, and the second time in a row loads the whole document.
 */
export function useRefresh() {
  const router = useRouter();
  const [isRefreshing, startRefreshing] = useTransition();
  useEffect(() => (isRefreshing ? releasePlace : undefined), [isRefreshing]);

  const refresh = useCallback(() => {
    const { isNewToServer } = holdPlace();
    startRefreshing(() => {
      if (isNewToServer) router.replace(location.href, { scroll: false });
      router.refresh();
    });
  }, [router]);
  return { refresh, isRefreshing };
}
