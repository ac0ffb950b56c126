import type { Cell } from "@/lib/model/cell";
import { inWords } from "@/lib/model/in-words";
import type { Reference, StoredRecord, Surroundings } from "@/lib/model/record";
import { referencesIn } from "@/lib/model/slice-records";
import { some, stated, titleOf } from "./builders/wording";
import { broken, cannotTell, holds, type Outcomes, type RuleFamily } from "./rule";

function hasSource(event: Cell, record: StoredRecord, surroundings: Surroundings): Outcomes {
  const list = event.at("source_refs");
  const title = titleOf(record);
  if (!list.filled) return broken(`${title} is unverified: ${stated(list)}.`, list);
  const references = referencesIn(surroundings, record, "source_refs[].ref");
  const followed = references.find(({ status }) => ["record", "file", "external"].includes(status));
  if (followed) return holds(`${title} cites ${followed.cell.shown}.`, followed.cell);
  return cannotTell(`${title} is unverified: none of its source_refs could be followed.`, list);
}

function isOnlyEvents({ targets, actionCount }: Reference): boolean {
  const areEvents = targets.length > 0 && targets.every(({ kind }) => kind === "visual_event");
  return areEvents && actionCount === 0;
}

function evidenceIsMoreThanEvents(root: Cell, record: StoredRecord, surroundings: Surroundings) {
  const references = referencesIn(surroundings, record, "evidence_refs[]");
  if (references.length === 0) return undefined;
  const title = titleOf(record);
  if (!references.every(isOnlyEvents)) {
    return holds(`${title} cites evidence other than events.`, root.at("evidence_refs"));
  }
  const cells = references.map(({ cell }) => cell);
  const names = inWords(cells.map((cell) => cell.shown));
  return broken(`${title} cites only visual events as its evidence: ${names}.`, some(cells));
}

export const eventRules: RuleFamily = {
  title: "Visual events",
  rules: [
    {
      id: "unsourced-event-unverified",
      description: "A visual event cites a source. Without one it is unverified.",
      basis: "contract",
      records: { kinds: ["visual_event"], check: hasSource },
    },
    {
      id: "event-is-not-evidence",
      description: "An audit or a run does not offer visual events as its only evidence.",
      basis: "contract",
      records: {
        kinds: ["execution_audit", "loop_run", "skill_execution"],
        check: evidenceIsMoreThanEvents,
      },
    },
    {
      id: "original-timestamp-kept",
      description: "An event carries the time of what it reports, not the time it was copied.",
      basis: "contract",
      undecidable: "An event does not say which of its source's times it took.",
    },
    {
      id: "payload-is-metadata",
      description: "An event's payload holds no sensitive body.",
      basis: "contract",
      undecidable: "Payloads are withheld unread, but for a few figures and known words.",
    },
    {
      id: "conflict-keeps-all-sources",
      description: "Where an event's sources disagree, it keeps them all.",
      basis: "contract",
      undecidable: "A source that was dropped leaves no trace in the event.",
    },
  ],
};
