"use client";

import { useSite } from "../shell/site";
import { inFull, zoned } from "./zoned";

/** A moment in the zone that the reader chose, with the zone's name. A date stays as it is. */
export function Time({ iso }: { iso: string }) {
  const { zone } = useSite();
  return (
    <time dateTime={iso} className="id whitespace-nowrap">
      {iso.includes("T") ? inFull(zoned(iso, zone)) : iso}
    </time>
  );
}
