"use client";

/** It only moves the focus: Next cannot go back to the entry that a fragment adds to the history. */
export function SkipLink() {
  return (
    <a
      href="#content"
      className="button fixed -top-10 left-2 z-50 focus:top-2 print:hidden"
      onClick={(event) => {
        event.preventDefault();
        const content = document.getElementById("content")!;
        // Only for now, or every click on the page would take the focus there.
        content.tabIndex = -1;
        content.addEventListener("blur", () => content.removeAttribute("tabindex"), { once: true });
        content.focus();
      }}
    >
      Skip to the content
    </a>
  );
}
