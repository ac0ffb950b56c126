import type { ReactNode } from "react";
import type { z } from "zod";
import type { checks } from "@/lib/views/decisions/checks";
import { Empty } from "../ui/empty";
import { Section } from "../ui/section";
import { FindingList } from "../values/finding-list";

interface Props {
  item: { project: string; checks: z.infer<typeof checks> };
  /** What was recorded. */
  children: ReactNode;
}

/** What was recorded, with the result of each rule of its policy beside it. */
export function BesideChecks({ item: { project, checks }, children }: Props) {
  const findings = checks.map((check) => {
    return { ...check, project, slice: null, count: 1, kinds: {}, actions_query: null };
  });
  return (
    <div className="@container">
      <div className="grid items-start gap-4 @4xl:grid-cols-[3fr_2fr]">
        <div className="flex min-w-0 flex-col gap-3">{children}</div>
        <div className="min-w-0">
          <Section title="Checks of the policy">
            {findings.length > 0 ? (
              <FindingList findings={findings} />
            ) : (
              <Empty title="No rule applies to this record" />
            )}
          </Section>
        </div>
      </div>
    </div>
  );
}
