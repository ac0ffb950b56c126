"use client";

import { useEffect, useState } from "react";
import { useSite } from "./site";

/** An ingest may bring what an address names, but no refresh takes Next off its not-found page. */
export function ReloadOnceFound() {
  const head = useSite().status?.head;
  const [headAtFirst] = useState(head);

  useEffect(() => {
    if (head === headAtFirst) return;
    const asked = location.href;
    fetch(asked, { method: "HEAD" }).then(
      ({ ok }) => ok && location.href === asked && location.reload(),
      // The live notice says when the server does not answer.
      () => {},
    );
  }, [head, headAtFirst]);

  return null;
}
