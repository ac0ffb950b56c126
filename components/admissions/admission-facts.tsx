import type { admission } from "@/lib/views/admissions/admission";
import type { ResultOf } from "@/lib/views/core/view";
import { SliceLink, Stated } from "../decisions/links";
import { Fact, Facts } from "../ui/facts";
import { FieldValue, TimeField } from "../values/field";
import { labelOf } from "../values/format";
import { Term } from "../values/term";
import { ExpectedStatus, RecordedStatus } from "./status";

export function AdmissionFacts({ item }: { item: ResultOf<typeof admission> }) {
  return (
    <Facts>
      {(["intent", "authority", "transports", "tools"] as const).map((name) => (
        <Fact key={name} label={labelOf(name)}>
          <FieldValue<unknown> field={item[name]} />
        </Fact>
      ))}
      <Fact label="Recorded status">
        <RecordedStatus field={item.status} />
      </Fact>
      {(["why", "recovery"] as const).map((name) => (
        <Fact key={name} label={labelOf(name)}>
          <Stated source={item.decision.source} field={name}>
            {item[name].join(", ") || "none recorded"}
          </Stated>
        </Fact>
      ))}
      <Fact label={<Term name="slice">Work Slice</Term>}>
        <SliceLink slice={item.slice} project={item.project} />
      </Fact>
      <Fact label={<Term name="expected_status">Policy gives</Term>}>
        <ExpectedStatus word={item.expected_status} />
      </Fact>
      <Fact label="Why the policy gives it" wide>
        {item.expected_why?.join(", ") ?? <ExpectedStatus word={null} />}
      </Fact>
      <Fact label="Time">
        <TimeField field={item.time} />
      </Fact>
    </Facts>
  );
}
