"use client";

import type { ItemOf, ResultOf } from "@/lib/views/core/view";
import type { route } from "@/lib/views/routes/route";
import type { routes } from "@/lib/views/routes/routes";
import { entryRows } from "../decisions/columns";
import { Link } from "../ui/link";
import { Section } from "../ui/section";
import { useApi } from "../ui/use-api";
import { usePlace } from "../url/place";
import { href } from "../url/query";
import { Ladder } from "./ladder";

type Route = ResultOf<typeof route>;

const { rowId, rowHref } = entryRows("routes");

/** The ladder of the selected row, or of the first while none is selected. */
export function SelectedStep({ steps, first }: { steps: ItemOf<typeof routes>[]; first: Route }) {
  const row = usePlace().get("row");
  const other = steps.slice(1).find((step) => rowId(step) === row);
  const { result, failure } = useApi<Route>(
    other && href(`/api/routes/${encodeURIComponent(other.handle)}`, { project: other.project }),
  );
  const step = (other && result) ?? first;
  return (
    <Section
      title={
        <>
          Candidates of{" "}
          <Link href={rowHref(step)} className="id">
            {step.id}
          </Link>
        </>
      }
      aside={(other && failure) ?? "The order is the policy's own. j and k show the other steps."}
    >
      <Ladder candidates={step.candidates} />
    </Section>
  );
}
