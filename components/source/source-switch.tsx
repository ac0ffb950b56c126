import { groupBy } from "@/lib/model/collections";
import type { SourceRef } from "@/lib/model/source";
import { setPlace } from "../url/place";
import { placeOf } from "../values/source-link";

/** A value can stand in several places. Those on one line of a record are marked together. */
export function SourceSwitch({ sources, shown }: { sources: SourceRef[]; shown: SourceRef }) {
  const places = groupBy(sources, ({ record, file, line }) => `${record} ${file}:${line}`);
  if (places.size < 2) return null;
  const show = (index: number) => setPlace({ shown: index > 0 ? String(index) : undefined });
  return (
    <div role="group" aria-label="Sources of this value" className="flex flex-wrap gap-1">
      {[...places].map(([key, onLine]) => (
        <button
          key={key}
          type="button"
          className="button id min-h-6 px-1.5"
          data-on={onLine.includes(shown)}
          aria-pressed={onLine.includes(shown)}
          onClick={() => show(sources.indexOf(onLine[0]!))}
        >
          <span className="truncate">{placeOf(onLine[0]!)}</span>
        </button>
      ))}
    </div>
  );
}
