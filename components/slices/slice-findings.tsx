import { plural } from "@/lib/model/printable";
import { type Paged, Pager } from "../table/pager";
import { Empty } from "../ui/empty";
import { type Finding, FindingList } from "../values/finding-list";

interface Props {
  found: Paged & { items: Finding[] };
  held: Finding[];
}

export function SliceFindings({ found: { items, next, previous }, held }: Props) {
  return (
    <>
      {items.length > 0 ? (
        <FindingList findings={items} />
      ) : (
        <Empty title="No findings">No finding is not the same as a clean run.</Empty>
      )}
      <Pager list={{ next, previous }} />
      {held.length > 0 && (
        <details>
          <summary className="mb-1.5 cursor-pointer font-semibold">
            {plural(held.length, "check")} that held
          </summary>
          <FindingList findings={held} />
        </details>
      )}
    </>
  );
}
