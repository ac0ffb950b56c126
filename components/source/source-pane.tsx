"use client";

import { selectedRowElement } from "../table/select-row";
import { useKeys } from "../ui/use-keys";
import { setPlace, usePlace } from "../url/place";
import { decodeSource } from "../url/source-param";
import { HeldStill } from "./held-still";
import { RecordOfSource } from "./record-of-source";

/** Open on any page whose address has a `source`. */
export function SourcePane() {
  const parameters = usePlace();
  const sources = parameters.getAll("source").filter(Boolean).map(decodeSource);
  const shown = sources[Number(parameters.get("shown"))] ?? sources[0];
  const close = () => setPlace({ source: undefined, shown: undefined }, "push");
  useKeys({ Escape: shown && close });

  const pane = shown && (
    <aside
      ref={borrowFocus}
      tabIndex={-1}
      aria-label="Source"
      className="fixed inset-y-0 right-0 z-40 w-full shrink-0 overflow-y-auto border-l bg-panel outline-none max-xl:shadow-2xl sm:w-100 xl:sticky xl:top-0 xl:z-0 xl:h-dvh 2xl:w-120 print:hidden"
    >
      <button
        type="button"
        aria-label="Close the source"
        className="absolute top-3 right-3 size-7 rounded text-muted hover:bg-grey-soft"
        onClick={close}
      >
        ✕
      </button>
      <RecordOfSource sources={sources} shown={shown} />
    </aside>
  );
  return <HeldStill across={shown === undefined}>{pane}</HeldStill>;
}

/** The keyboard goes into the pane when it opens, and back to the value when it closes. */
function borrowFocus(pane: HTMLElement) {
  const lender = document.activeElement as HTMLElement | null;
  pane.focus({ preventScroll: true });
  return () => {
    if (!pane.contains(document.activeElement)) return;
    // A long timeline drops the rows that are out of view.
    const heir = lender?.isConnected ? lender : selectedRowElement();
    heir?.focus({ preventScroll: true });
  };
}
