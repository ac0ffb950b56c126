import type { ReactNode } from "react";

/** A grid of labelled values, as many across as fit. */
export function Facts({ children }: { children: ReactNode }) {
  return (
    <div className="card @container overflow-hidden">
      <dl className="-mr-px -mb-px grid grid-cols-2 @2xl:grid-cols-4">{children}</dl>
    </div>
  );
}

interface Props {
  label: ReactNode;
  /** Two columns, or with "row", a row of its own. */
  wide?: boolean | "row";
  children: ReactNode;
}

export function Fact(props: Props) {
  const span = props.wide === "row" ? "col-span-full" : props.wide ? "col-span-2" : "";
  return (
    <div className={`min-w-0 border-r border-b px-3 py-2 ${span}`}>
      <dt className="text-xs text-muted">{props.label}</dt>
      <dd className="wrap-anywhere [&_time]:whitespace-normal">{props.children}</dd>
    </div>
  );
}
