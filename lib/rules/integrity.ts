import type { ActionGroup } from "@/lib/model/action";
import { groupBy } from "@/lib/model/collections";
import { sourcesOf } from "@/lib/model/field";
import { inWords } from "@/lib/model/in-words";
import { KIND_LABELS } from "@/lib/model/kinds";
import type { Issue, OtherVersions, Reference, StoredRecord } from "@/lib/model/record";
import { type Slice, sliceFields } from "@/lib/model/slice";
import { type Cite, cite, splitCite } from "@/lib/model/source";
import { admissionVocabularyIssues } from "./admissions/vocabulary";
import { some, titleOf } from "./builders/wording";
import type { Project } from "./decision-rule";
import { broken, cannotTell, holds, type Outcome, type Rule, type RuleFamily } from "./rule";

const MOST_REFERENCES = 3;
const FIELDS = [...sliceFields.keyof().options, "lane" as const];

function titleOfAction({ kind, id }: ActionGroup): string {
  const label = kind === "harness_call" ? "Harness call" : KIND_LABELS[kind];
  return [label, id ?? []].flat().join(" ");
}

const SOUND = { schema: "has the required fields and types", vocabulary: "uses only known values" };

function reportIssues(type: Issue["type"], title: string, row: number, all: Issue[]): Outcome {
  const issues = all.filter((issue) => issue.type === type);
  if (issues.length === 0) return holds(`${title} ${SOUND[type]}.`, cite(row));
  const faults = some(issues).map(({ message }) => message);
  // Validation itself stops noting a record's faults at some point.
  const more = issues.length - faults.length;
  if (more > 0) faults.push(`and at least ${more} more`);
  const cites = some(issues).map(({ pointer }) => cite(row, pointer));
  return broken(`${title}: ${faults.join("; ")}.`, cites);
}

function issuesOfRecord(type: Issue["type"], record: StoredRecord, project: Project): Outcome {
  const ofManifest = type === "vocabulary" ? admissionVocabularyIssues(record, project) : [];
  return reportIssues(type, titleOf(record), record.row, [...record.issues, ...ofManifest]);
}

/** Reports what the formats found wrong with a record while they read it. */
function issuesOfType(type: Issue["type"]): Pick<Rule, "records" | "action"> {
  return {
    records: {
      kinds: "all",
      check: (_, record, project) =>
        record.kind === "other" ? undefined : issuesOfRecord(type, record, project),
    },
    action: (action) =>
      action.kind === "harness_call"
        ? undefined
        : reportIssues(type, titleOfAction(action), splitCite(action.cite()).row, action.issues),
  };
}

/** What is wrong with a record as such, whichever policy it falls under. */
export function faultsOf(record: StoredRecord, project: Project): (Outcome & { rule: string })[] {
  const outcomes = [
    { rule: "schema-valid", ...issuesOfRecord("schema", record, project) },
    { rule: "known-vocabulary", ...issuesOfRecord("vocabulary", record, project) },
    { rule: "duplicate-id", ...oneContent(titleOf(record), record.root.cite, record.rivals) },
  ];
  return outcomes.filter(({ result }) => result === "broken");
}

function oneContent(title: string, own: Cite, { count, first }: OtherVersions): Outcome {
  if (count === 0) return holds(`${title} has one content.`, own);
  return broken(`${title} exists with ${count + 1} different contents.`, own, some(first));
}

function listed(references: Reference[]): string {
  // One reference stands for the whole of a long list of action ids.
  const names = references.map(({ cell, count }) => (count > 1 ? `${count} actions` : cell.shown));
  return inWords(names, MOST_REFERENCES);
}

function cellsOf(references: Reference[]) {
  return some(references).map(({ cell }) => cell);
}

function unresolved(title: string, references: Reference[], fault: string): Outcome[] {
  return [...groupBy(references, ({ field }) => field)].map(([field, alike]) => {
    const name = field.replace(/\[\]$/, "");
    return broken(`${title}: ${name} names ${listed(alike)}, ${fault}.`, cellsOf(alike));
  });
}

function referenceOutcomes(title: string, references: Reference[]): Outcome[] {
  const byStatus = groupBy(references, ({ status }) => status);
  const outcomes = [
    ...unresolved(title, byStatus.get("missing") ?? [], "which no record answers to"),
    ...unresolved(title, byStatus.get("ambiguous") ?? [], "which several records answer to"),
  ];
  const elsewhere = byStatus.get("not_found");
  if (elsewhere) {
    const message = `${title} refers to ${listed(elsewhere)}, not found under the ingested paths.`;
    outcomes.push(cannotTell(message, cellsOf(elsewhere)));
  }
  const unread = byStatus.get("text")?.filter(({ from }) => from.kind === "run_link") ?? [];
  if (unread.length > 0) {
    const message = `${title} names ${listed(unread)}, and no log of that run has been read.`;
    outcomes.push(cannotTell(message, cellsOf(unread)));
  }
  const found = [...(byStatus.get("record") ?? []), ...(byStatus.get("file") ?? [])];
  if (outcomes.length > 0 || found.length === 0) return outcomes;
  return [holds(`${title} refers to ${listed(found)}, all found.`, cellsOf(found))];
}

function disagreements({ projection }: Slice): Outcome | Outcome[] | undefined {
  const conflicts = FIELDS.flatMap((name) => {
    const field = projection[name];
    if (field.state !== "conflicted") return [];
    const values = field.candidates.map(({ value }) => String(value));
    const oneOfEachFirst = field.candidates.map(({ sources }) => sources[0]);
    return broken(`Records give ${name} as ${inWords(values)}.`, oneOfEachFirst, sourcesOf(field));
  });
  if (conflicts.length > 0) return conflicts;
  const given = FIELDS.filter((name) => "value" in projection[name]);
  if (given.length === 0) return undefined;
  const cites = given.map((name) => sourcesOf<Cite>(projection[name])[0]);
  return holds(`No records disagree on ${inWords(given)}.`, cites);
}

export const integrityRules: RuleFamily = {
  title: "Record integrity",
  rules: [
    {
      id: "schema-valid",
      description: "A record has the fields that its kind requires, each of the right type.",
      basis: "observatory",
      ...issuesOfType("schema"),
    },
    {
      id: "known-vocabulary",
      description: "A field with a fixed list of values holds one of them.",
      basis: "observatory",
      ...issuesOfType("vocabulary"),
    },
    {
      id: "duplicate-id",
      description: "An id stands for one content.",
      basis: "observatory",
      records: {
        kinds: "all",
        check: (root, record) =>
          record.id === undefined
            ? undefined
            : oneContent(titleOf(record), root.cite, record.rivals),
      },
      action: (action) =>
        action.kind === "ahge_action" && action.id !== undefined
          ? oneContent(titleOfAction(action), action.cite(), action.rivals)
          : undefined,
    },
    {
      id: "action-unchanged",
      description: "An action record is not edited once it has been ingested.",
      basis: "observatory",
      action(action) {
        if (action.kind !== "ahge_action") return undefined;
        const title = titleOfAction(action);
        const { count, first } = action.predecessors;
        return count === 0
          ? holds(`${title} is as it was first ingested.`, action.cite())
          : broken(`${title} was changed at its source.`, action.cite(), some(first));
      },
    },
    {
      id: "reference-resolves",
      description: "No reference is missing or ambiguous.",
      basis: "observatory",
      records: {
        kinds: "all",
        check: (_, record, surroundings) =>
          referenceOutcomes(titleOf(record), surroundings.referencesOf(record)),
      },
    },
    {
      id: "sources-agree",
      description: "No field of the slice is conflicted.",
      basis: "observatory",
      slice: disagreements,
    },
  ],
};
