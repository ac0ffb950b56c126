"use client";

import type { ResultOf } from "@/lib/views/core/view";
import type { evaluations } from "@/lib/views/evaluations/evaluations";
import { entryLink, entryRows, FINDINGS_COLUMN } from "../decisions/columns";
import { Stated } from "../decisions/links";
import { type Column, PROJECT_COLUMN } from "../table/column";
import { DataTable } from "../table/data-table";
import { Wide } from "../table/wide";
import type { Asked } from "../url/asked";
import { labelOf } from "../values/format";
import { MeasureValue, type Observation } from "./measure-value";
import { type Measure, MEASURES } from "./measures";

const KEY_LENGTH = 10;

const COLUMNS: Column<Observation>[] = [
  {
    id: "key",
    header: "Review key",
    term: "review_key",
    cell: (item) => entryLink("evaluations", item, item.review_key.slice(0, KEY_LENGTH)),
  },
  PROJECT_COLUMN,
  ...(["host", "case", "language", "skill_mode"] as const).map((id) => ({
    id,
    header: labelOf(id),
    cell: (item: Observation) => (
      <Stated source={item.source} field={id}>
        {item[id]}
      </Stated>
    ),
  })),
  ...(Object.keys(MEASURES) as Measure[]).map((id): Column<Observation> => ({
    id,
    header: MEASURES[id],
    term: `evaluation_${id}`,
    cell: (item) => <MeasureValue item={item} measure={id} />,
  })),
  FINDINGS_COLUMN,
];

export function ObservationsTable(props: {
  list: ResultOf<typeof evaluations> & { asked: Asked };
}) {
  return (
    <Wide>
      <DataTable<Observation>
        noun={["observation", "observations"]}
        list={props.list}
        columns={COLUMNS}
        {...entryRows("evaluations")}
        empty="An observation appears for each result in a tool-routing evaluation report."
      />
    </Wide>
  );
}
