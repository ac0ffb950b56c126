import { plural } from "@/lib/model/printable";
import type { Column } from "../table/column";
import { PlainTable } from "../table/plain-table";
import { Link } from "../ui/link";
import { Section } from "../ui/section";
import { runHref } from "../url/hrefs";
import { href } from "../url/query";
import { FieldValue } from "../values/field";
import { SourceList } from "../values/source-link";
import type { Slice } from "./slice";

const MOST_RUNS = 20;

interface Props {
  slice: Slice;
  /** How many rows each of these lists has for the slice. */
  counts: Record<"routes" | "admissions" | "evaluations", number>;
}

/** What belongs to the slice and has a page of its own. */
export function Related({ slice: { id, project, runs }, counts }: Props) {
  const scope = { slice: id, project };
  const lists = Object.entries(counts).filter(([, count]) => count > 0);
  return (
    <>
      {runs.length > 0 && (
        <Section
          title="Linked runs"
          aside={runs.length > MOST_RUNS && <Link href={href("/runs", scope)}>See them all</Link>}
        >
          <PlainTable
            label="Linked runs"
            items={runs.slice(0, MOST_RUNS)}
            columns={runColumns(project)}
          />
        </Section>
      )}
      {lists.length > 0 && (
        <Section title="Also recorded for this slice">
          <p className="flex flex-wrap gap-2">
            {lists.map(([list, count]) => (
              <a key={list} href={href(`/${list}`, scope)} className="button">
                {plural(count, list.slice(0, -1))}
              </a>
            ))}
          </p>
        </Section>
      )}
    </>
  );
}

function runColumns(project: string): Column<Slice["runs"][number]>[] {
  return [
    {
      id: "run",
      header: "Run",
      term: "run",
      cell: ({ id }) => (
        <Link href={runHref(id, project)} className="id text-accent">
          {id}
        </Link>
      ),
    },
    { id: "harness", header: "Harness", term: "harness", cell: ({ harness }) => harness },
    { id: "agent", header: "Agent", cell: ({ agent }) => <FieldValue field={agent} /> },
    {
      id: "calls",
      header: "Tool calls",
      layout: "numeric",
      cell: ({ tool_calls }) => <FieldValue field={tool_calls} />,
    },
    { id: "link", header: "Linked by", cell: ({ sources }) => <SourceList sources={sources} /> },
  ];
}
