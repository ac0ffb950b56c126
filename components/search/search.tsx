import { lazy, Suspense, useEffect, useState } from "react";
import { Dialog } from "../ui/dialog";
import { useKeys } from "../ui/use-keys";
import { BOX } from "./box";

const Palette = lazy(() => import("./palette"));

export function Search() {
  const [isOpen, setOpen] = useState(false);
  useKeys({ "/": () => setOpen(true) });
  useEffect(() => {
    const toggle = (event: KeyboardEvent) => {
      if (event.key?.toLowerCase() !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setOpen((was) => !was);
    };
    document.addEventListener("keydown", toggle);
    return () => document.removeEventListener("keydown", toggle);
  }, []);

  return (
    <>
      <button
        type="button"
        aria-keyshortcuts="Control+K Meta+K"
        className="button justify-between px-2 text-muted"
        onClick={() => setOpen(true)}
      >
        Search
        <kbd aria-hidden className="font-sans text-xs max-md:hidden">
          Ctrl/⌘ K
        </kbd>
      </button>
      {isOpen && <SearchDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** A plain box takes the first keys, so that none is lost while the palette loads. */
function SearchDialog({ onClose }: { onClose(): void }) {
  const [typed, setTyped] = useState("");
  const [isEntered, setEntered] = useState(false);
  const onEnter = () => setEntered(true);
  const onType = (text: string) => {
    setTyped(text);
    setEntered(false);
  };
  const box = (
    <input
      {...BOX}
      aria-label="Search"
      value={typed}
      onChange={({ target }) => onType(target.value)}
      onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && onEnter()}
    />
  );
  return (
    <Dialog label="Search" onClose={onClose}>
      <Suspense fallback={box}>
        <Palette {...{ typed, isEntered, onType, onEnter }} onDone={onClose} />
      </Suspense>
    </Dialog>
  );
}
