import type { Problem } from "@/lib/model/problem";
import type { Column } from "../table/column";
import { PlainTable } from "../table/plain-table";
import { Fact, Facts } from "../ui/facts";
import { Absent } from "../values/field";
import { formatCount } from "../values/format";
import { FileState, passedOver, type Source } from "./file-state";

const NOT_OPENED = <Absent reason="The file could not be opened." />;

const PROBLEMS: Column<Problem>[] = [
  { id: "line", header: "Line", layout: "numeric", cell: ({ line }) => line },
  { id: "code", header: "Code", cell: ({ code }) => <span className="id">{code}</span> },
  { id: "message", header: "What is wrong", layout: "wrap", cell: ({ message }) => message },
];

export function FileFacts({ source }: { source: Source }) {
  return (
    <Facts>
      <Fact label="State">
        <FileState state={source.state} />
      </Fact>
      <Fact label="Format">{source.formats.join(", ") || "none"}</Fact>
      <Fact label="Syntax">{source.syntax ?? NOT_OPENED}</Fact>
      <Fact label="Bytes">{source.size === null ? NOT_OPENED : formatCount(source.size)}</Fact>
      <Fact label="Project">{source.project}</Fact>
      <Fact label="Records when last read">{formatCount(source.records)}</Fact>
      <Fact label="Passed over" wide>
        {passedOver(source) || "none"}
      </Fact>
      {source.templates > 0 && (
        <Fact label="The first templates" wide="row">
          {source.template_lines.map((line) => `line ${line}`).join(", ")}
        </Fact>
      )}
    </Facts>
  );
}

export function ProblemsTable({ problems }: Pick<Source, "problems">) {
  return <PlainTable label="Problems" items={problems} columns={PROBLEMS} />;
}
