import type { Document } from "@/lib/model/document";
import type { Problem } from "@/lib/model/problem";
import type { ReadRequest } from "@/lib/read/read-file";
import { FoundProblems } from "./found-problems";
import type { LargeDocuments } from "./large-documents";
import { Recognition } from "./recognition";

/**
 * Reads the start of a file again, for the problems above a line. They were no faults while it had
 * no record, and to keep them for every foreign log would take more room than the logs do.
 */
export async function problemsAbove(
  line: number,
  request: ReadRequest & { isConfig: boolean },
  large: LargeDocuments,
): Promise<Problem[]> {
  const recognition = new Recognition(request.isConfig);
  const problems = new FoundProblems();
  const problem = (found: Problem) => {
    if (found.line < line) problems.add(found);
  };
  const document = (found: Document) => recognition.draftsOf(found, problem);
  await large.read(request, { document, problem });
  return problems.all;
}
