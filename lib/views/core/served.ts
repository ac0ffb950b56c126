import type { Progress } from "@/lib/model/progress";
import { Reader } from "./reader";

/** What `serve` shares with the pages. They are bundled apart, so it hangs off the global object. */
interface Served {
  live?: boolean;
  progress?: Progress;
  /** Why the last ingest of a watching server failed. */
  failure?: string;
}

const holder = globalThis as { observatory?: Served };

export const served: Served = (holder.observatory ??= {});

/** Each bundle has its own, so that the errors it throws are of that bundle's classes. */
let reader: Reader | undefined;

export function servedReader(): Reader {
  return (reader ??= new Reader(process.env.OBSERVATORY_DB ?? ".observatory/observatory.db"));
}
