import { CommanderError } from "commander";
import { refusalOf } from "@/lib/model/problem";
import { say } from "./output";
import { createProgram } from "./program";

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") say(`cannot write the output (${error.code}); check where it goes`);
  process.exit(error.code === "EPIPE" ? process.exitCode : 1);
});
// With nowhere left to say it. Under Next, an uncaught one would be logged there without end.
process.stderr.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  const { message, exitCode } = refusalOf(error);
  say(message);
  process.exit(exitCode);
}
