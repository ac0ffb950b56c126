import type { ResultOf } from "@/lib/views/core/view";
import type { route } from "@/lib/views/routes/route";
import type { Column } from "../table/column";
import { PlainTable } from "../table/plain-table";
import { Link } from "../ui/link";
import { itemHref } from "../url/hrefs";
import { Absent } from "../values/field";

type Route = ResultOf<typeof route>;
type Step = Route["chain"][number] & { place: number };

const MOST_INDENTS = 6;

/** From the first step down to this one, then the steps that it delegated to. */
export function Delegation({ route }: { route: Route }) {
  const { chain, delegates, project } = route;
  const steps: Step[] = [
    ...chain.map((step, place) => ({ ...step, place })),
    ...delegates.map((step) => ({ ...step, place: chain.length })),
  ];
  const columns: Column<Step>[] = [
    {
      id: "id",
      header: "Step",
      cell: ({ id, handle, place }) => (
        <span style={{ paddingLeft: `${Math.min(place, MOST_INDENTS)}rem` }}>
          {place > 0 && <span aria-hidden>↳ </span>}
          <Link href={itemHref("routes", handle, project)} className="id">
            {id}
          </Link>
        </span>
      ),
    },
    {
      id: "depth",
      header: "Depth",
      term: "depth",
      layout: "numeric",
      cell: ({ place }) =>
        route.depth_note ? <Absent state="unknown" reason={route.depth_note} /> : place + 1,
    },
    { id: "chosen", header: "Chosen", cell: ({ chosen }) => chosen.join(", ") || "none marked" },
    {
      id: "stop",
      header: "Stop reason",
      cell: ({ stop_reason }) => stop_reason ?? <Absent reason="The step gives no stop reason." />,
    },
  ];
  return (
    <PlainTable
      label="Delegation chain"
      items={steps}
      columns={columns}
      rowProps={({ place }) => ({
        "data-row": String(place),
        "aria-current": place === chain.length - 1 || undefined,
      })}
    />
  );
}
