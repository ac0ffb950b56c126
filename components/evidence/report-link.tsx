import { MOST_REPORTED } from "@/lib/model/limits";
import { plural } from "@/lib/model/printable";
import { href, type Query } from "../url/query";

export function ReportLink({ filters, slices }: { filters: Query; slices: number }) {
  if (slices === 0) return null;
  if (slices > MOST_REPORTED) {
    return (
      <span className="text-muted">For a report, filter to {MOST_REPORTED} slices or fewer</span>
    );
  }
  return (
    <a href={href("/api/report", filters)} className="button">
      Report on {plural(slices, "slice")}
    </a>
  );
}
