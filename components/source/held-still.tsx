import { Component, type ReactNode } from "react";

interface Props {
  /** The page is laid out anew whenever this changes. */
  across: unknown;
  children: ReactNode;
}

interface Anchor {
  element: Element;
  top: number;
}

const ANCHORS = ["main a:focus", "main :is(tr, li)[aria-current=true]", "main tr:hover"];

/**
 * Keeps what the reader is at where it is on screen, while what stands above it grows or shrinks.
 * A class, since no hook can measure the page before an update.
 */
export class HeldStill extends Component<Props> {
  override getSnapshotBeforeUpdate({ across }: Props): Anchor | null {
    if (across === this.props.across) return null;
    const anchors = ANCHORS.flatMap((selector) => document.querySelector(selector) ?? []).map(
      (element) => ({ element, top: element.getBoundingClientRect().top }),
    );
    return anchors.find(({ top }) => top >= 0 && top < innerHeight) ?? null;
  }

  override componentDidUpdate(_props: Props, _state: unknown, anchor: Anchor | null) {
    if (!anchor?.element.isConnected) return;
    scrollBy(0, anchor.element.getBoundingClientRect().top - anchor.top);
  }

  override render() {
    return this.props.children;
  }
}
