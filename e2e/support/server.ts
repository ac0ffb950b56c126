import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../../bin/observatory.js", import.meta.url));

export interface Server {
  url: string;
  pid: number;
  stop(): Promise<void>;
}

/** Runs the built command line on a free port, until it prints its address. */
export async function startServer(...command: string[]): Promise<Server> {
  const child = spawn(process.execPath, [BIN, ...command, "--port", "0"]);
  const exited = once(child, "close");
  let said = "";
  child.stderr.on("data", (chunk) => (said += chunk));

  for await (const line of createInterface(child.stdout)) {
    const [url] = /http:\S+/.exec(line) ?? [];
    if (url === undefined) continue;
    child.stdout.resume();
    return {
      url,
      pid: child.pid!,
      async stop() {
        child.kill();
        await exited;
      },
    };
  }
  await exited;
  throw new Error(`the server did not start:\n${said}`);
}
