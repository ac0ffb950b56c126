"use client";

import { usePathname } from "next/navigation";
import { useNavigation } from "../url/navigation";
import { usePlace } from "../url/place";
import { href } from "../url/query";

export interface Paged {
  total: number;
  next: string | null;
  previous: string | null;
}

export function Pager({ list: { next, previous } }: { list: Omit<Paged, "total"> }) {
  const path = usePathname();
  const parameters = usePlace();
  // Until a filter's rows have come, these cursors would lead back into the list without it.
  const isOutdated = useNavigation().awaited !== undefined;
  if (next === null && previous === null) return null;

  const steps = { First: previous && "", Previous: previous, Next: next, Last: next && "last" };
  return (
    <nav aria-label="Pages of the list" className="flex justify-end gap-1 print:[&>a]:hidden">
      <p className="text-muted not-print:hidden">This is one page of a longer list.</p>
      {Object.entries(steps).map(([label, cursor]) =>
        cursor === null || isOutdated ? (
          // Still an anchor, so that it keeps the focus if it was the one that led here.
          <a key={label} role="link" aria-disabled tabIndex={-1} className="button">
            {label}
          </a>
        ) : (
          <a
            key={label}
            href={href(path, { cursor, row: undefined }, parameters)}
            className="button"
          >
            {label}
          </a>
        ),
      )}
    </nav>
  );
}
