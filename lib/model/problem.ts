import { z } from "zod";

/** Something in a file that could not be read. Its message never quotes the file. */
export const problem = z.object({ line: z.int(), code: z.string(), message: z.string() });
export type Problem = z.infer<typeof problem>;

/** A failure that the user can put right. It is printed as one line, never as a stack trace. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly exitCode: 1 | 2 = 2,
  ) {
    super(message);
  }
}

/** Any failure as one line. An error of the system names its own cause; any other is a bug. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const [cause] = String(error instanceof Error ? error.message : error).split("\n");
  const isSystem = error instanceof Error && "syscall" in error;
  const advice = isSystem
    ? "check the path"
    : "report this as a bug (OBSERVATORY_DEBUG=1 shows more)";
  if (process.env.OBSERVATORY_DEBUG) console.error(error);
  return new Refusal(`observatory: ${cause}; ${advice}`, 1);
}
