import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { type AddressInfo, isIP } from "node:net";
import { Refusal } from "@/lib/model/problem";
import { type Access, rejectionOf } from "./guard";
import { securityHeaders } from "./headers";
import type { Handler } from "./pages";

/** Above the query limit, so that a long query gets a refusal that names it. */
const MAX_HEADER_SIZE = 256 * 1024;

/**
 * A download holds one state of the database, which makes the write-ahead log grow with every
 * ingest. Node may wait twice this long, and that must be less than `forget` waits for readers.
 */
const LONGEST_STALL_MS = 4 * 60 * 1000;

/** Takes the port at once. Requests that pass the guard wait until `handler` is ready. */
export async function listen(port: number, access: Access, handler: Promise<Handler>) {
  const server = createServer({ maxHeaderSize: MAX_HEADER_SIZE }, (request, response) => {
    if (!admit(request, response, access)) return;
    handler.then((handle) => handle(request, response)).catch(() => response.destroy());
  });
  server.timeout = LONGEST_STALL_MS;
  server.on("connect", (_request, socket) => {
    socket.end("HTTP/1.1 405 Method Not Allowed\r\nAllow: GET, HEAD\r\nContent-Length: 0\r\n\r\n");
  });
  try {
    await once(server.listen(port, access.host), "listening");
  } catch (error) {
    throw cannotListen(error as NodeJS.ErrnoException, access.host, port);
  }
  return { server, url: urlOf(server, access.host) };
}

function admit(request: IncomingMessage, response: ServerResponse, access: Access): boolean {
  const nonce = randomBytes(16).toString("base64");
  const headers = securityHeaders(nonce);
  response.setHeaders(new Map(Object.entries(headers)));

  const rejection = rejectionOf(request, access);
  if (rejection) {
    const { status, code, message } = rejection;
    response.writeHead(status, { ...rejection.headers, "Content-Type": "application/json" });
    response.end(JSON.stringify({ error: { code, message } }));
    return false;
  }
  request.url = request.url?.replace(/^[^?]*/, decodable);
  // Next reads the nonce for its scripts from the request.
  request.headers["content-security-policy"] = headers["content-security-policy"];
  request.headers["x-nonce"] = nonce;
  return true;
}

/** Next fails on a path such as `/slices/100%`, which can only be meant as it stands. */
function decodable(path: string): string {
  try {
    decodeURIComponent(path);
    return path;
  } catch {
    return path.replaceAll("%", "%25");
  }
}

function urlOf(server: Server, host: string): string {
  const { port } = server.address() as AddressInfo;
  return `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}

function cannotListen({ code }: NodeJS.ErrnoException, host: string, port: number): Refusal {
  if (code === "EADDRINUSE") {
    return new Refusal(`port ${port} is in use; choose another with --port`);
  }
  if (code === "EACCES") {
    return new Refusal(`port ${port} is not allowed; choose another with --port`);
  }
  return new Refusal(`${host}: cannot listen there (${code}); check --host`);
}
