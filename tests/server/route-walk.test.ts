import { beforeAll, expect, test } from "vitest";
import { RULES } from "@/lib/rules/registry";
import { startServer } from "../support/command-line";
import { DEMO } from "../support/files";
import { observePaths } from "../support/observatory";
import { routesOf } from "./routes";

const TOKEN = "open:sesame é";
const basic = (password) => `Basic ${Buffer.from(`anyone:${password}`).toString("base64")}`;
const SCORE = /^(rate|ratio|rank|ranking|score|percent|percentage|average|top|trend|grade)s?$/i;

let observatory, open, guarded, routes, everyRoute, before;
beforeAll(async () => {
  observatory = await observePaths(DEMO);
  before = observatory.bytes();
  open = await startServer(observatory, ["serve", "--allow-host", "Team.example.com"]);
  guarded = await startServer(observatory, ["serve"], { env: { OBSERVATORY_TOKEN: TOKEN } });
  routes = await routesOf(open);
  everyRoute = [...routes.api, ...routes.pages, routes.asset, "/favicon.ico"];
});

test("every route answers GET and HEAD, with a strict policy and no CORS", async () => {
  const crossOrigin = { headers: { origin: "https://example.com" } };
  for (const route of everyRoute) {
    const { status, headers } = await open.ask(route, crossOrigin);
    expect(status, route).toBe(200);
    expect(headers["content-security-policy"]).toMatch(
      /^default-src 'none'; script-src 'self' 'nonce-[^']+';/,
    );
    expect(headers["x-content-type-options"]).toBe("nosniff");
    expect(Object.keys(headers).filter((name) => name.startsWith("access-control"))).toEqual([]);
    expect(await open.ask(route, { method: "HEAD" })).toMatchObject({ status: 200, body: "" });
  }
});

test("every other method gets 405, on every route", async () => {
  for (const route of [...everyRoute, "/absent"]) {
    for (const method of ["POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE"]) {
      const response = await open.ask(route, { method });
      expect(response, route).toMatchObject({ status: 405, headers: { allow: "GET, HEAD" } });
    }
  }
});

test("with a token set, every route needs it", async () => {
  for (const route of [...everyRoute, "/absent"]) {
    for (const authorization of ["", "Bearer open", basic(`${TOKEN}x`), basic("")]) {
      const { status, headers } = await guarded.ask(route, { headers: { authorization } });
      expect(status, route).toBe(401);
      expect(headers["www-authenticate"]).toContain("Basic");
    }
  }
});

test.each([
  ["Basic", basic(TOKEN)],
  ["Bearer", Buffer.from(`Bearer ${TOKEN}`).toString("latin1")],
])("the token is taken as %s", async (_, authorization) => {
  expect((await guarded.ask("/api/slices", { headers: { authorization } })).status).toBe(200);
});

test.each([
  ["localhost:8080", 200],
  ["[::1]", 200],
  ["team.example.com:443", 200],
  ["example.com", 403],
  ["127.0.0.1.example.com", 403],
  ["localhost@example.com", 403],
  ["192.0.2.1", 403],
])("the Host header %s gets %i", async (host, status) => {
  expect((await open.ask("/api/slices", { headers: { host } })).status).toBe(status);
});

test("each script of a page carries a nonce that is used once", async () => {
  const nonces = [];
  for (const route of [...routes.pages, "/absent", "/absent"]) {
    const { headers, body } = await open.ask(route);
    const [, nonce] = /'nonce-([^']+)'/.exec(headers["content-security-policy"]);
    for (const tag of body.match(/<script[^>]*>/g)) expect(tag, route).toContain(`"${nonce}"`);
    nonces.push(nonce);
  }
  expect(new Set(nonces).size).toBe(nonces.length);
});

test.each([
  [404, "not_found", "/api/slices/absent"],
  [404, "not_found", "/api/slices/100%"],
  [400, "bad_parameter", "/api/slices?limit=-1"],
  [414, "limit_query_size", `/api/slices?q=${"a".repeat(20_000)}`],
])("a bad request gets %i and %s in JSON", async (status, code, route) => {
  const response = await open.ask(route);
  expect([response.status, JSON.parse(response.body).error.code]).toEqual([status, code]);
});

test.each([
  "/package.json",
  "/_next/static/../../package.json",
  "/_next/static/..%2f..%2fpackage.json",
])("%s gives no file of the package", async (route) => {
  expect((await open.ask(route)).status).toBeGreaterThanOrEqual(300);
});

test("no key of the API and no heading of a page offers a rate, a rank or a score", async () => {
  const names = [];
  for (const route of routes.api.filter((each) => !each.includes("/report"))) {
    JSON.parse((await open.ask(route)).body, (key) => void names.push(key));
  }
  const textOf = (html) => html.replace(/<[^>]*>/g, " ");
  for (const route of routes.pages) {
    const shown = (await open.ask(route)).body.replace(/<(script|style)[\s\S]*?<\/\1>/g, "");
    names.push(...(shown.match(/<(th|dt|h1)\b[\s\S]*?<\/\1>/g) ?? []).map(textOf));
    expect(textOf(shown), route).not.toMatch(/\d ?%/);
  }
  expect(names).toContain("tool_calls");
  const offersScore = (name) => name.split(/[^a-z]/i).some((word) => SCORE.test(word));
  // A rule's id heads its row, and may name a rate that a source states.
  const isRule = (name) => RULES.some(({ id }) => id === name.trim());
  expect(names.filter((name) => offersScore(name) && !isRule(name))).toEqual([]);
});

test("after all that, the database's bytes are as they were", () => {
  expect(observatory.bytes().equals(before)).toBe(true);
});
