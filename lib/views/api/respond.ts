import { Refusal } from "@/lib/model/problem";
import type { Reader } from "../core/reader";
import { ViewError } from "../core/view";
import { answer } from "./answer";

/** Next takes about five turns of the event loop for a page, and would wait for a part at each. */
const TURNS_BETWEEN_PARTS = 10;

/** The HTTP response to a GET under `/api`. */
export function respond(reader: Reader, request: Request): Response {
  const { pathname, search } = new URL(request.url);
  try {
    const { type, filename, body } = answer(reader, pathname.replace(/^\/api\/?/, "") + search);
    const headers = new Headers({ "Content-Type": type, "Cache-Control": "no-store" });
    if (filename) headers.set("Content-Disposition", `attachment; filename="${filename}"`);
    if (request.method === "HEAD") return new Response(null, { headers });
    return new Response(typeof body === "string" ? body : streamOf(body), { headers });
  } catch (thrown) {
    const error = reader.explain(thrown);
    if (error instanceof ViewError) return failure(error.status, error.code, error.message);
    if (error instanceof Refusal) return failure(503, "database_refused", error.message);
    throw error;
  }
}

function failure(status: number, code: string, message: string): Response {
  return Response.json({ error: { code, message } }, { status });
}

/** Reads a part only when the client has taken the last, and lets other requests in between. */
function streamOf(parts: Generator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      for (let turn = 0; turn < TURNS_BETWEEN_PARTS; turn += 1) await new Promise(setImmediate);
      const part = parts.next();
      if (part.done) controller.close();
      else controller.enqueue(Buffer.from(part.value));
    },
    cancel: () => void parts.return(undefined),
  });
}
