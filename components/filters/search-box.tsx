import { useEffect, useRef } from "react";
import { useFilters, useNavigation } from "../url/navigation";

export function SearchBox({ placeholder }: { placeholder: string }) {
  const { filter } = useNavigation();
  const q = useFilters().get("q") ?? "";
  const box = useRef<HTMLInputElement>(null);
  const applied = useRef(q);
  // Back and a cleared filter change the text too. A new input for each would lose the focus.
  useEffect(() => {
    if (box.current && applied.current !== q) box.current.value = q;
    applied.current = q;
  }, [q]);
  return (
    <input
      ref={box}
      type="search"
      aria-label={placeholder}
      placeholder={`${placeholder} ↵`}
      defaultValue={q}
      className="button w-44"
      data-on={q !== ""}
      onKeyDown={({ key, currentTarget }) => {
        if (key === "Enter") filter({ q: currentTarget.value.trim() });
      }}
      onChange={({ target }) => {
        if (target.value === "" && q !== "") filter({ q: undefined });
      }}
    />
  );
}
