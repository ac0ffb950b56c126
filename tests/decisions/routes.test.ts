import { expect, it } from "vitest";
import { Observatory, observe } from "../support/observatory";
import { browser, chosen, delegated, route, unchosen } from "./routes.fixtures";

const depths = (observatory) =>
  Object.fromEntries(observatory.items("routes").map(({ id, depth }) => [id, depth]));

it("lists a step with its choice, and cites the line of a candidate's reason", async () => {
  const observatory = await observe({
    "route.yaml": `capability_route:
  route_id: r1
  task_ref: slice-1
  mode: Direct
  candidates:
    - { id: browser, tier: native-tool, chosen: true }
    - { id: kit, tier: domain-specialist, chosen: false, passed_over: unavailable }
`,
  });
  expect(observatory.items("routes")).toMatchObject([
    { id: "r1", slice: "slice-1", mode: "direct", depth: 1, chosen: ["browser"], broken: 0 },
  ]);
  expect(observatory.get("routes/r1").candidates[1].passed_over).toMatchObject({
    value: "unavailable",
    sources: [{ line: 7, pointer: "/capability_route/candidates/1/passed_over" }],
  });
});

it("shows a choice that is unknown as written", async () => {
  const candidates = [{ ...browser, chosen: "unknown" }];
  const observatory = await observe({ "route.json": route({ candidates }) });
  const [{ facts }] = observatory.get("routes/step").candidates;
  expect(facts[0]).toMatchObject({ name: "chosen", value: "unknown" });
});

it("makes no candidate of an unavailable list, and shows an unknown constraint", async () => {
  const unknown = route({ candidates: "unavailable", user_constraint: "unknown" });
  expect((await observe({ "route.json": unknown })).get("routes/step")).toMatchObject({
    candidates: [],
    user_constraint: [{ value: "unknown" }],
  });
});

it("gives the same depths and findings whichever step is read first", async () => {
  const files = Object.fromEntries(delegated(4).map((step, index) => [`${index}.json`, step]));
  const together = await observe(files);
  const backwards = new Observatory(together.folder);
  for (const name of Object.keys(files).reverse()) await backwards.ingest([name]);

  expect(depths(backwards)).toEqual({
    "above-1": 1,
    "above-2": 2,
    "above-3": 3,
    "above-4": 4,
    step: 5,
  });
  expect(backwards.items("findings")).toEqual(together.items("findings"));
  expect(backwards.items("findings?result=broken")).toMatchObject([{ rule: "depth-limit" }]);
});

it("gives no depth to a step in a cycle or below a missing parent", async () => {
  const observatory = await observe({
    "routes.json": [
      route({ route_id: "a", parent_route_id: "b" }),
      route({ route_id: "b", parent_route_id: "a" }),
      route({ route_id: "c", parent_route_id: "lost" }),
    ],
  });
  expect(depths(observatory)).toEqual({ a: null, b: null, c: null });
  expect(observatory.get("routes/a").depth_note).toContain("cycle");
  expect(observatory.items("findings?rule=reference-resolves")).toHaveLength(1);
});

it("takes the nearest of two parents with one id, and can still show each", async () => {
  const observatory = await observe({
    "near/parent.json": route({ route_id: "parent" }),
    "near/child.json": route({ parent_route_id: "parent" }),
    "far/parent.json": route({ route_id: "parent", stop_reason: "safety" }),
  });
  expect(observatory.items("findings?rule=stop-honoured")).toEqual([]);
  const parents = observatory.items("routes").filter(({ id }) => id === "parent");
  const delegates = parents.map(
    ({ handle }) => observatory.get(`routes/${handle}`).delegates.length,
  );
  expect(delegates).toEqual([0, 1]);
});

it("puts a step in its parent's slice, with its capabilities declared and observed", async () => {
  const candidates = [chosen("kit", "domain-specialist"), unchosen("spare", "model-reasoning")];
  const observatory = await observe({
    "routes.json": delegated(1, { task_ref: undefined, candidates, reported: ["kit"] }),
  });
  expect(observatory.get("routes?slice=slice-1").total).toBe(2);
  expect(observatory.get("routes/step").slice).toBe("slice-1");
  expect(observatory.slice("slice-1").capabilities.value).toMatchObject([
    { name: "browser", declared: true, observed: false },
    { name: "kit", declared: true, observed: true },
  ]);
});

it("filters, pages and exports", async () => {
  const observatory = await observe({
    "routes.json": [
      route({ route_id: "a", timestamp: "2026-06-01T10:00:00Z" }),
      route({ route_id: "b", timestamp: "2026-06-02T10:00:00Z", mode: "native-fallback" }),
      route({ route_id: "c", candidates: [{ ...browser, tier: "mcp-tool" }] }),
    ],
  });
  const ids = (query) => observatory.get(`routes?${query}`).items.map(({ id }) => id);
  expect(ids("")).toEqual(["b", "a", "c"]);
  expect(ids("mode=direct&not_tier=mcp-tool")).toEqual(["a"]);
  expect(ids(`limit=2&cursor=${observatory.get("routes?limit=2").next}`)).toEqual(["c"]);
  expect(ids("project=other")).toEqual([]);
  expect(observatory.get("routes?to=2026-06-02")).toMatchObject({ total: 1, undated: 1 });
  expect(observatory.get("routes?choices=true&mode=direct&tier=native-tool").choices.mode).toEqual([
    { name: "direct", count: 1 },
    { name: "native-fallback", count: 1 },
  ]);
  expect(observatory.text("routes?format=csv").trim().split("\n")).toHaveLength(4);
  expect(() => observatory.get("routes?mode=best")).toThrow("mode");
  expect(() => observatory.get("routes/none")).toThrow("none");
});

it("counts a fault of its shape among a step's checks", async () => {
  const observatory = await observe({ "route.json": route({ stop_reason: "bored" }) });
  const { broken, checks } = observatory.get("routes/step");
  expect(broken).toBe(1);
  expect(checks[0]).toMatchObject({ rule: "known-vocabulary", result: "broken" });
});

it("filters by what the latest ingest says", async () => {
  const observatory = await observe({ "route.json": route() });
  const modes = () => observatory.get("routes?choices=true").choices.mode;
  expect(modes()).toEqual([{ name: "direct", count: 1 }]);
  await observatory.write({ "route.json": route({ mode: "native-fallback" }) }).ingest();
  expect(modes()).toEqual([{ name: "native-fallback", count: 1 }]);
});
