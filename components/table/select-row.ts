import { placeNow, setPlace } from "../url/place";
import { sourcesInHref } from "../url/source-param";

/** Puts the row in the address. A source pane that is open follows it to `target`. */
export function selectRow(row: string, target = ""): void {
  const isNew = placeNow().get("row") !== row;
  const source = placeNow().has("source") && sourcesInHref(target);
  setPlace(source ? { row, source, shown: undefined } : { row });
  if (!target) return;

  // Enter now belongs to the row, not to whatever link was last used.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (!isNew) takeIdleFocus(selectedRowElement());
}

export function selectedRowElement(): HTMLElement | null {
  return document.querySelector("main :is(tr, li)[aria-current=true]");
}

/** For the selected row, so that a screen reader speaks it and Tab goes on from it. */
export function takeIdleFocus(row: HTMLElement | null): void {
  if (document.activeElement === document.body) row?.focus({ preventScroll: true });
}
