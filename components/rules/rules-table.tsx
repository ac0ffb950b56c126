"use client";

import type { ItemOf } from "@/lib/views/core/view";
import type { rules } from "@/lib/views/findings/rules";
import { CountLink } from "../counts/count-link";
import type { Column } from "../table/column";
import { PlainTable } from "../table/plain-table";
import type { RowProps } from "../table/use-row-selection";
import { Link } from "../ui/link";
import { href, type Query } from "../url/query";

export type Rule = ItemOf<typeof rules>;

const BASES: Record<Rule["basis"], string> = {
  schema: "A JSON Schema of the format enforces it.",
  contract: "A contract or policy states it in prose.",
  example: "It is seen only in the format's examples or code.",
  observatory: "The Observatory adds it.",
};

const SAYS: Column<Rule> = {
  id: "description",
  header: "Says",
  layout: "wrap",
  cell: ({ description }) => description,
};

const BASIS: Column<Rule> = {
  id: "basis",
  header: "Basis",
  cell: ({ basis }) => (
    <span tabIndex={0} aria-description={BASES[basis]} className="cursor-help text-muted">
      {basis}
    </span>
  ),
};

interface Props {
  label: string;
  rules: Rule[];
  /** The filters under which the findings were counted. */
  filters: Query;
  withBasis?: boolean;
  rowProps?(rule: Rule): RowProps;
}

export function RulesTable({ label, rules, filters, withBasis, rowProps }: Props) {
  const under = (path: string, { id }: Rule, result?: string) =>
    href(path, { ...filters, rule: id, not_rule: undefined, result });
  const countOf = (id: "broken" | "cannot_tell", header: string): Column<Rule> => ({
    id,
    header,
    layout: "numeric",
    cell: (rule) => <CountLink count={rule[id]} href={under("/findings", rule, id)} />,
  });
  const columns: Column<Rule>[] = [
    {
      id: "id",
      header: "Rule",
      cell: (rule) => (
        <Link href={under("/findings", rule)} className="id">
          {rule.id}
        </Link>
      ),
    },
    SAYS,
    ...(withBasis ? [BASIS] : []),
    countOf("broken", "Broken"),
    countOf("cannot_tell", "Cannot tell"),
    {
      id: "slices",
      header: "Slices",
      layout: "numeric",
      cell: (rule) => <CountLink count={rule.slices} href={under("/slices", rule)} />,
    },
  ];
  // Fixed widths line up the tables of one page.
  return (
    <div className="[&_th:first-child]:w-72 [&_th:nth-child(n+3)]:w-24">
      <PlainTable label={label} items={rules} columns={columns} rowProps={rowProps} />
    </div>
  );
}

export function UndecidableTable({ rules }: { rules: Rule[] }) {
  const columns: Column<Rule>[] = [
    { id: "id", header: "Rule", cell: ({ id }) => <span className="id">{id}</span> },
    SAYS,
    { id: "why", header: "Why not", layout: "wrap", cell: ({ undecidable }) => undecidable },
    BASIS,
  ];
  return <PlainTable label="Rules that records cannot decide" items={rules} columns={columns} />;
}
