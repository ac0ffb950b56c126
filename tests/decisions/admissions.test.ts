import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { receiptFor } from "@/lib/rules/admissions/legacy";
import { range } from "../support/actions";
import { corpus, describeCorpus } from "../support/corpus";
import { jsonLines, Observatory, observe, observePaths } from "../support/observatory";
import { admitted, envelope, manifest, receipt, run, workbench } from "./admissions.fixtures";

it("reads an admission in each of its forms", async () => {
  const observatory = await observe({
    "alone.json": workbench(),
    "bare.json": admitted,
    "envelope.json": envelope(),
    "runs.jsonl": jsonLines(run(workbench()), run(undefined, { id: "no-admission" })),
    "run_records/0.json": {
      schema_version: 1,
      position: 0,
      run: run(workbench(), { id: "run-2" }),
    },
  });
  const items = observatory.items("admissions");
  expect(items.map((item) => [item.kind, item.status.value, item.expected_status])).toEqual([
    ["workbench_run", "available", null],
    ["workbench_run", "available", null],
    ["workbench_admission", "available", null],
    ["admission_result", "available", null],
    ["capability_admission", "available", "available"],
  ]);
  expect(items[0].status.sources[0].pointer).toBe("/run/metadata/workbench_admission/status");
  expect(items[0].transports.value).toEqual(["structured_session"]);
  expect(items[3].authority.state).toBe("unavailable");
  expect(observatory.items("findings?result=broken")).toEqual([]);
  expect(observatory.items("admissions?slice=slice-1&tool=filesystem_write")).toHaveLength(1);
});

it("shows the recorded status beside another that the policy gives", async () => {
  const observatory = await observe({
    "a.json": envelope({ request: { authority: "read_only" } }),
  });
  expect(observatory.get("admissions/adm-1")).toMatchObject({
    status: { state: "reported", value: "available" },
    expected_status: "blocked",
    requirements: [
      { exceeds_authority: false },
      { standing: "available", exceeds_authority: true },
    ],
  });
});

it.each([{ authority: "readonly" }, { authority: "read_only", required_tools: "unknown" }])(
  "puts no tool within the authority of %j",
  async (request) => {
    const observatory = await observe({ "a.json": envelope({ request }) });
    const { requirements } = observatory.get("admissions/adm-1");
    expect(requirements.at(-1)).toMatchObject({ type: "tool", exceeds_authority: null });
  },
);

it("puts nothing within an authority that is not stated", async () => {
  const observatory = await observe({ "a.json": envelope({ request: { authority: undefined } }) });
  const { requirements } = observatory.get("admissions/adm-1");
  expect(requirements.map((each) => each.exceeds_authority)).toEqual([null, null]);
});

it.each([
  [{ blocked: true }, "conflicted"],
  [{ available: false }, "unknown"],
])("picks no status from the flags %o", async (flags, state) => {
  const observatory = await observe({ "a.json": { ...admitted, ...flags } });
  expect(observatory.items("admissions")[0].status.state).toBe(state);
});

it("says what each legacy value maps to", async () => {
  const legacy = workbench({
    input_source: "legacy_machine",
    diagnostics: { compatibility: receipt() },
  });
  const observatory = await observe({ "runs.jsonl": jsonLines(run(legacy)) });
  expect(observatory.get("admissions/run-1").legacy).toMatchObject([
    { value: "read", maps_to: "review under read_only" },
    { value: "native_structured", maps_to: "structured_session" },
    { value: "headless", maps_to: "no transport" },
  ]);
});

it("takes the vocabularies from a manifest, even one that is read later", async () => {
  const needing = (tool) =>
    envelope({
      admission_id: tool,
      request: { required_tools: [tool] },
      evidence: { available_transports: ["one_shot"], available_tools: [tool] },
    });
  const observatory = new Observatory().write({
    "admissions.json": [needing("database"), needing("browser")],
    "inventory.json": {
      kind: "gigaloom_product_inventory",
      vocabulary: manifest({ tool_capabilities: ["database"] }),
    },
  });
  const refused = () => ({
    unknown: observatory.items("findings?rule=known-vocabulary").map(({ message }) => message),
    blocked: observatory.items("admissions?expected_status=blocked").map(({ id }) => id),
  });

  await observatory.ingest(["admissions.json"]);
  expect(refused()).toEqual({
    unknown: [expect.stringContaining("is database")],
    blocked: ["database"],
  });
  await observatory.ingest(["inventory.json"]);
  expect(refused()).toEqual({
    unknown: [expect.stringContaining("is browser")],
    blocked: ["browser"],
  });
  expect(observatory.items("vocabularies")[3]).toMatchObject({
    values: ["database"],
    sources: [{ pointer: "/vocabulary/tool_capabilities" }],
  });
});

it.each([
  ["schema_version", { ...admitted, schema_version: 2 }],
  ["intent", run(workbench({ intent: "deploy" }))],
  ["kind", workbench({ kind: "robot" })],
  ["permission_projection", receipt({ permission_projection: "root" })],
])("flags an unknown %s", async (field, record) => {
  const observatory = await observe({ "a.json": record });
  expect(observatory.items("findings?rule=known-vocabulary")).toMatchObject([
    { result: "broken", sources: [{ pointer: expect.stringMatching(`/${field}$`) }] },
  ]);
});

it("keeps no prompt, command, error or free diagnostics", async () => {
  const M = "PLANTED";
  const metadata = { note: M, workbench_admission: workbench({ diagnostics: { stderr: M } }) };
  const observatory = await observe({
    "runs.jsonl": jsonLines(run(undefined, { prompt: M, command: ["sh", M], error: M, metadata })),
    "bare.json": { ...admitted, diagnostics: { detail: M } },
  });
  expect(observatory.get("admissions").total).toBe(2);
  expect(observatory.bytes().includes(M)).toBe(false);
});

it("does not take a harness's preview of its modes for an admission", async () => {
  const modes = [
    { id: "coding_agent", status: "blocked", why: ["harness_capability_unavailable"] },
  ];
  const preview = { workbench_admission: { schema_version: 1, modes } };
  const observatory = await observe({ "preview.json": preview });
  expect(observatory.items("admissions")).toEqual([]);
  expect(observatory.items("findings")).toEqual([]);
});

it("looks a legacy mode up trimmed and in lower case, and takes none for plan", () => {
  expect(receiptFor({ mode: " Read " })).toEqual(receipt());
  expect(receiptFor({}).value).toBe("plan");
});

it("quotes a list that says unavailable, and does not call it empty", async () => {
  const observatory = await observe({ "receipt.json": receipt({ artifacts: ["unavailable"] }) });
  const [finding] = observatory.items("findings?rule=legacy-alias-mapping");
  expect(finding.message).toContain('artifacts is ["unavailable"], not ["review_findings"]');
});

it("pages through the receipts of a manifest one by one, and leaves out an admission's", async () => {
  const modes = range(1, 12).map((number) => `mode-${number}`);
  const observatory = await observe({
    "a.json": receipt({ value: "first" }),
    "b.json": manifest({ legacy_mode_receipts: modes.map((value) => receipt({ value })) }),
    "c.json": workbench({ diagnostics: { compatibility: receipt() } }),
    "d.json": [{ request: { mode: "last" }, receipt: receipt() }],
  });
  const paged = [];
  for (let page = observatory.get("receipts?limit=5"); ;) {
    expect(page.total).toBe(14);
    paged.push(...page.items.map(({ mode }) => mode.value));
    if (!page.next) break;
    page = observatory.get(`receipts?limit=5&cursor=${page.next}`);
  }
  expect(paged).toEqual(["first", ...modes, "last"]);
  expect(observatory.get("receipts?from=2026-01-01")).toMatchObject({ total: 0, undated: 14 });
  expect(observatory.get("receipts?project=other").total).toBe(0);

  await observatory.write({ "b.json": manifest({ legacy_mode_receipts: [receipt()] }) }).ingest();
  expect(observatory.get("receipts")).toMatchObject({
    total: 3,
    items: ["first", "read", "last"].map((value) => ({ mode: { value } })),
  });
});

describeCorpus("GigaLoom's golden fixture", () => {
  const file = corpus("gigaloom/legacy_mode_aliases.json");

  it("has its three receipts reproduced from their requests", () => {
    const golden = JSON.parse(readFileSync(file, "utf8"));
    expect(golden).toHaveLength(3);
    for (const { request, receipt } of golden) expect(receiptFor(request)).toEqual(receipt);
  });

  it("is read with no findings", async () => {
    const observatory = await observePaths(file);
    const modes = observatory.items("receipts").map(({ mode }) => mode.value);
    expect(modes).toEqual(["plan", "read", "edit"]);
    expect(observatory.items("findings")).toEqual([]);
  });
});
