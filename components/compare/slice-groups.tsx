import { kindCounts } from "@/lib/model/action-counts";
import { isOneOf } from "@/lib/model/collections";
import { valueOf } from "@/lib/model/field";
import type { Named } from "@/lib/model/slice";
import type { ItemOf } from "@/lib/views/core/view";
import type { rules } from "@/lib/views/findings/rules";
import { termOfStep } from "../slices/chain";
import { standingOf } from "../slices/declared-and-observed";
import { FindingCounts } from "../slices/finding-counts";
import { NAME_FIELDS, type Slice } from "../slices/slice";
import { SLICE_FIELDS } from "../slices/slice-fields";
import { WordBadge } from "../values/badge";
import { labelOf } from "../values/format";
import { SourceLink } from "../values/source-link";
import { Term } from "../values/term";
import { fieldRow, type Group, type Pair, type Row, rowOf, rowsByName } from "./rows";

export type ComparedSlice = Slice & { rules: ItemOf<typeof rules>[] };

export function sliceGroups(pair: Pair<ComparedSlice>): Group[] {
  const fields = SLICE_FIELDS.map(({ name, label, term, show }) => {
    const row = fieldRow(term ? <Term name={term}>{label}</Term> : label, pair, show, (slice) =>
      name === "cost" ? [slice.cost, slice.currency] : [slice[name]],
    );
    const readsAlike = isOneOf(name, NAME_FIELDS) && namesReadAlike(pair, name);
    return readsAlike ? { ...row, unlike: "declared differently" } : row;
  });
  return [
    { title: "Fields", rows: [...fields, actionsRow(pair)] },
    { title: "Governance chain", rows: chainRows(pair) },
    { title: "Tools", rows: toolRows(pair) },
    { title: "Findings", rows: findingRows(pair) },
  ];
}

/** A cell does not say whether an observed name was declared too, so the mark has to. */
function namesReadAlike(pair: Pair<Slice>, field: (typeof NAME_FIELDS)[number]): boolean {
  const [a, b] = pair.map((slice) =>
    JSON.stringify(valueOf(slice[field])?.map(({ name, observed }) => [name, observed])),
  );
  return a !== undefined && a === b;
}

function actionsRow(pair: Pair<Slice>): Row {
  const actionsOf = (slice: Slice) => kindCounts(slice.actions);
  const row = rowOf("Actions", pair, actionsOf, actionsOf);
  const hasAny = pair.some(({ actions }) => Object.values(actions).some(Boolean));
  return hasAny ? row : { ...row, alike: "no value" };
}

function chainRows([a, b]: Pair<Slice>): Row[] {
  return a.chain.map((link, index) => {
    const label = <Term name={termOfStep(link.step)}>{labelOf(link.step)}</Term>;
    // The other notes are ids and counts, which two slices are not expected to share.
    const isVerdict = link.step === "selection" || link.step === "human_review";
    const essence = ({ state, note }: typeof link) => [state, isVerdict && note];
    return {
      ...rowOf(label, [link, b.chain[index] ?? link], showLink, essence),
      alike: "same state",
    };
  });
}

function showLink({ state, note, sources }: Slice["chain"][number]) {
  return (
    <SourceLink sources={sources}>
      <WordBadge word={state} /> {state !== "not_required" && note}
    </SourceLink>
  );
}

function toolRows([a, b]: Pair<Slice>): Row[] {
  const show = (tool: Named) => (
    <SourceLink sources={tool.sources}>{standingOf(tool).toLowerCase()}</SourceLink>
  );
  const [ofA, ofB] = [valueOf(a.tools), valueOf(b.tools)];
  const rows = rowsByName([ofA ?? [], ofB ?? []], show, "not named");
  return ofA && ofB ? rows : rows.map((row) => ({ ...row, unlike: "one side only" }));
}

function findingRows([a, b]: Pair<ComparedSlice>): Row[] {
  const found = ({ rules }: ComparedSlice) =>
    new Map(
      rules.filter((rule) => rule.broken + rule.cannot_tell > 0).map((rule) => [rule.id, rule]),
    );
  const ids = [...new Set([...found(a).keys(), ...found(b).keys()])].sort();
  return ids.map((id) => {
    const countsOf = (slice: ComparedSlice) => {
      const { broken = 0, cannot_tell = 0 } = found(slice).get(id) ?? {};
      return { broken, cannot_tell };
    };
    return rowOf(
      <code>{id}</code>,
      [a, b],
      (slice) => <FindingCounts slice={{ ...slice, findings: countsOf(slice) }} />,
      countsOf,
    );
  });
}
