"use client";

import { groupBy } from "@/lib/model/collections";
import { useRowSelection } from "../table/use-row-selection";
import { Section } from "../ui/section";
import { href, type Query } from "../url/query";
import { type Rule, RulesTable } from "./rules-table";

/** A table for each family. One selection runs through them all. */
export function RuleFamilies({ rules, filters }: { rules: Rule[]; filters: Query }) {
  const families = groupBy(rules, ({ family }) => family);
  const rowProps = useRowSelection(
    [...families.values()].flat(),
    ({ id }) => id,
    ({ id }) => href("/findings", { ...filters, rule: id }),
  );
  return [...families].map(([family, own]) => (
    <Section key={family} title={family}>
      <RulesTable label={family} rules={own} filters={filters} rowProps={rowProps} withBasis />
    </Section>
  ));
}
