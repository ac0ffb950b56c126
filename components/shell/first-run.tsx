"use client";

import { Empty, Snippet } from "../ui/empty";
import { useSite } from "./site";

/** What a page says while the database is empty: that it is being filled, or how to fill it. */
export function FirstRun() {
  if (useSite().status?.progress) {
    return <Empty title="The first ingest is under way">This page fills when it ends.</Empty>;
  }
  return (
    <Empty title="Nothing has been ingested yet">
      <div className="flex flex-col gap-2">
        <p>Name the files or folders that hold governance records or harness logs:</p>
        <Snippet>observatory serve path/to/records</Snippet>
        <p>Or look around synthetic records first:</p>
        <Snippet>observatory demo</Snippet>
      </div>
    </Empty>
  );
}
