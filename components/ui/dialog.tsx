import type { ReactNode } from "react";

interface Props {
  label: string;
  onClose(): void;
  children: ReactNode;
}

/** The browser's own modal, which holds the focus and closes on Esc. Render it only while open. */
export function Dialog({ label, onClose, children }: Props) {
  return (
    <dialog
      ref={showModal}
      aria-label={label}
      className="card mx-auto mt-[10dvh] w-xl max-w-[calc(100vw-1rem)] text-ink shadow-2xl backdrop:bg-[#0b0e1466]"
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
    >
      {children}
    </dialog>
  );
}

function showModal(dialog: HTMLDialogElement) {
  dialog.showModal();
  // React's `autoFocus` came too early, while the dialog was still closed.
  dialog.querySelector("input")?.focus();
  // The browser gives the focus back only if the dialog is closed before it is taken away.
  return () => dialog.close();
}
