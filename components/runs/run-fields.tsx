import { Fragment, type ReactNode } from "react";
import type { Field } from "@/lib/model/field";
import { partialPricing } from "@/lib/model/pricing";
import { FieldValue, TimeField } from "../values/field";
import { formatCount, formatMoney } from "../values/format";
import { SourceLink } from "../values/source-link";
import type { RunItem } from "./run";

type FieldName = {
  [Key in keyof RunItem]: RunItem[Key] extends Field<unknown> ? Key : never;
}[keyof RunItem];

export interface RunField {
  name: FieldName;
  label: string;
  isFigure?: boolean;
  show(run: RunItem): ReactNode;
}

function plain(name: FieldName, label: string): RunField {
  return { name, label, show: (run) => <FieldValue<unknown> field={run[name]} /> };
}

function figure(name: FieldName, label: string): RunField {
  return { ...plain(name, label), isFigure: true };
}

/** The fields of a run, as its own page, the list and a comparison show them. */
export const RUN_FIELDS: RunField[] = [
  plain("agent", "Agent"),
  plain("models", "Models"),
  { name: "started", label: "Started", show: (run) => <TimeField field={run.started} /> },
  { name: "ended", label: "Ended", show: (run) => <TimeField field={run.ended} /> },
  figure("tool_calls", "Tool calls"),
  figure("errored_results", "Errors"),
  figure("denied_calls", "Denied"),
  figure("calls_without_result", "Without a result"),
  { ...figure("input_tokens", "Input tokens"), show: (run) => <InputTokens run={run} /> },
  figure("output_tokens", "Output tokens"),
  figure("cache_read_tokens", "Cache read tokens"),
  figure("cache_write_tokens", "Cache write tokens"),
  { ...figure("cost", "Cost"), show: (run) => <RunCost run={run} /> },
  { name: "skills", label: "Skills", show: (run) => <Skills skills={run.skills} /> },
  figure("subagents", "Subagents"),
  figure("usage_records", "Usage records"),
];

function Note({ children }: { children: string }) {
  return <span className="text-xs text-muted"> {children}</span>;
}

function InputTokens({ run: { input_tokens, input_includes_cache: includes } }: { run: RunItem }) {
  return (
    <>
      <FieldValue field={input_tokens} />
      {"value" in input_tokens && "value" in includes && (
        <span className="inline-block min-w-21 pl-1 text-left">
          <Note>{includes.value ? "with cache" : "without cache"}</Note>
        </span>
      )}
    </>
  );
}

/** A cost that covers only some of the responses must not pass for the whole. */
function RunCost({ run }: { run: RunItem }) {
  const part = partialPricing(run);
  return (
    <>
      <FieldValue field={run.cost} show={(amount) => formatMoney(amount, "USD")} />
      {part && (
        <Note>{`for ${formatCount(part.priced)} of ${formatCount(part.responses)} usage records`}</Note>
      )}
    </>
  );
}

function Skills({ skills }: Pick<RunItem, "skills">) {
  if (!("value" in skills) || skills.value.length === 0) return <FieldValue field={skills} />;
  return skills.value.map(({ name, count, sources }, index) => (
    <Fragment key={name}>
      {index > 0 && ", "}
      <SourceLink sources={sources}>{name}</SourceLink>
      {count > 1 && <Note>{`× ${formatCount(count)}`}</Note>}
    </Fragment>
  ));
}
