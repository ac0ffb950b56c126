import { z } from "zod";
import { progress } from "@/lib/model/progress";
import { isoTime } from "@/lib/model/time";
import { lastEntry } from "@/lib/store/ledger";
import { readSetting } from "@/lib/store/settings";
import { rollUps } from "./core/roll-ups";
import { served } from "./core/served";
import { defineView } from "./core/view";

export const status = defineView({
  path: "status",
  summary: "The state of the database and of any ingest that the server is running.",
  filter: z.object({}),
  result: z.object({
    head: z.string().nullable().describe("The ledger's last hash. It changes with every ingest."),
    last_ingest: z.string().nullable(),
    projects: z.array(z.string()),
    demo: z.boolean().describe("Whether the data is synthetic."),
    live: z.boolean().describe("Whether the server is watching its paths."),
    progress: progress.nullable(),
    failure: z.string().nullable().describe("Why the last ingest of a watching server failed."),
  }),
  query(db) {
    const entry = lastEntry(db);
    return {
      head: entry?.hash ?? null,
      last_ingest: entry ? isoTime(entry.time) : null,
      projects: rollUps(db).projects,
      demo: readSetting(db, "demo") !== undefined,
      live: served.live ?? false,
      progress: served.progress ?? null,
      failure: served.failure ?? null,
    };
  },
});
