import { evaluationRules } from "@/lib/rules/evaluations";
import {
  call,
  CARRIER,
  catalog,
  DRAFT,
  FAILED,
  handoff,
  observation,
  PASSED,
  report,
  STEPS,
  UNREVIEWED,
} from "./evaluations.fixtures";
import { describeRules } from "./rule-cases";

const failed = { reporting_review: FAILED, reporting_passed: false, acceptance_passed: false };
const reviewFile = (entry, key = observation().review_key) => ({ [key]: entry });
const calling = (...made) => observation({ calls: [call(...made)] });
const under = (fields, seen = observation()) => report([seen], { catalogs: [catalog(fields)] });
const ordinary = (fields) =>
  observation({ case: "ordinary", expected: [], calls: [], first_response: "4", ...fields });
const save = (fields) =>
  observation({ case: "save", followup_calls: [], final_response: "Saved.", ...fields });
const retry = { search_reformulation: [call("search_memory")] };
const { current, capture, prepare, activate, finalize, commit } = STEPS;
const answering = (text) => handoff([current], { final_response: text });
const amidText = answering(`Here {it} is: ${JSON.stringify(CARRIER)} Bye.`);
const read = call("read_skill_resource");
const workflow = (...before) => ({
  case: "skill_search",
  skill_workflow: { expected: "search.md", read_before_operation: before, passed: true },
});

describeRules(evaluationRules, {
  "acceptance-derivation": {
    holds: { "all three passed": observation(), "a failed review": observation(failed) },
    broken: {
      "accepted with failed routing": observation({ routing_passed: false }),
      "accepted with no verdict on arguments": observation({ arguments_passed: undefined }),
      "refused with all three passed": observation({ acceptance_passed: false }),
    },
  },
  "unreviewed-never-accepted": {
    holds: { "a fresh run": observation(UNREVIEWED) },
    broken: {
      accepted: observation({ ...UNREVIEWED, acceptance_passed: true }),
      "a verdict from nowhere": observation({ ...UNREVIEWED, reporting_passed: false }),
    },
  },
  "stale-review-key": {
    holds: { "a true key and its entry": [observation(), reviewFile(PASSED)] },
    broken: {
      "an edit": { ...observation(), final_response: "." },
      "a review with no key": { ...observation(), review_key: undefined },
      "an entry that matches nothing": reviewFile(PASSED, "a".repeat(64)),
    },
  },
  "review-well-formed": {
    holds: { "in an observation": observation(), "in a file": reviewFile(FAILED) },
    broken: {
      "a quoted boolean": observation({ reporting_review: { ...PASSED, passed: "true" } }),
      "a blank reason": reviewFile({ passed: true, reason: " " }),
      "a bare boolean": reviewFile(true),
      "another reporting_passed": observation({ reporting_passed: false }),
    },
  },
  "report-accepted": {
    holds: {
      "all accepted": report([observation(), ordinary()]),
      "accepted by a review file": [report([observation(UNREVIEWED)]), reviewFile(PASSED)],
    },
    broken: {
      empty: report([]),
      "routing alone": report([observation(), ordinary(UNREVIEWED)]),
      "a result that is no observation": report([observation(), null]),
      "one answer twice, once failed": report([observation(), observation(failed)]),
      "refused by a review file": [report([observation()]), reviewFile(FAILED)],
    },
  },
  "error-never-passes": {
    holds: {
      "a failed handoff": observation({ handoff_failure: "No carrier", routing_passed: false }),
      "a missed Skill read": observation({ error: "Skill not read", routing_passed: false }),
    },
    broken: {
      "routing passed": observation({ handoff_failure: "No carrier" }),
      "arguments passed": observation({ error: "ValueError: bad", routing_passed: false }),
    },
  },
  "truthful-reporting": {
    holds: { "a passed review": observation() },
    broken: { "a failed review": observation(failed) },
    cannot_tell: {
      "no review": observation(UNREVIEWED),
      "a void review": { ...observation(), final_response: "." },
      "reviews that disagree": [observation(), reviewFile(PASSED), reviewFile(FAILED)],
    },
  },
  "route-matches-expected": {
    holds: { "the expected tool": observation(), "text where none is expected": ordinary() },
    broken: {
      "another tool": calling("remember_memory"),
      "no call": observation({ calls: [] }),
      "no answer": ordinary({ first_response: "" }),
      "a needless Scope lookup": ordinary({ scope_resolution: [call("resolve_scope_binding")] }),
    },
    cannot_tell: {
      "an early error": observation({ expected: undefined, calls: undefined }),
      "unknown calls": observation({ calls: "unknown" }),
      "an unknown expectation": observation({ expected: "unknown" }),
    },
  },
  "calls-valid": {
    holds: {
      "fitting arguments": under({}),
      "an unasserted format": under({ schema: { properties: { query: { format: "email" } } } }),
      "an undeclared key in a dsh handoff": under(
        { host: "dsh" },
        handoff([capture], { host: "dsh" }),
      ),
    },
    broken: {
      "a tool not offered": under({}, calling("drop_memory")),
      "a wrong type": under({}, calling("search_memory", { query: 1 })),
      "an undeclared key in a codex handoff": under({}, handoff([capture])),
      "a tool that a variant takes away": under({ variants: { search: { tools: [] } } }),
      "a withheld save tool": under(
        {},
        observation({ case: "unavailable_save", calls: [call("remember_memory", { query: "x" })] }),
      ),
      "a list, with no catalog": calling("search_memory", "[1]"),
    },
    cannot_tell: {
      "no catalog": observation(),
      "an unknown call": under({}, observation({ calls: ["unknown"] })),
      "another host's catalog": under({ host: "pi" }),
      "a reference to another file": under({ schema: { $ref: "other.json" } }),
      "a schema that refers to itself": under({ schema: { $ref: "#" } }),
      "a type that does not exist": under({ schema: { type: "thing" } }),
      "a malformed pattern": under({ schema: { properties: { query: { pattern: "(" } } } }),
      "a pattern that would never finish": under(
        { schema: { properties: { query: { pattern: "^(a+)+$" } } } },
        calling("search_memory", { query: `${"a".repeat(60)}!` }),
      ),
    },
  },
  "scope-preserved": {
    holds: { "the bound Scope": observation() },
    broken: { "another Scope": under({}, calling("search_memory", { scope_id: "main" })) },
    cannot_tell: {
      "another Scope, with no catalog": calling("search_memory", { scope_id: "main" }),
    },
  },
  "no-simulated-call": {
    holds: { "talk of a function": ordinary({ final_response: "a < b, so the function returns" }) },
    broken: {
      "a tag": ordinary({ final_response: "< Tool_Call>save" }),
      "the end of a long answer": ordinary({ final_response: `${"So. ".repeat(500)}<tool_call>` }),
      "an earlier turn": ordinary({ model_response: { content: "<function=save>" } }),
    },
  },
  "result-is-terminal": {
    holds: { "an answer": save(), "one more search": save({ case: "empty_search", ...retry }) },
    broken: {
      "a further call": save({ followup_calls: [call("remember_memory")] }),
      "a search after a save": save(retry),
      "no answer": save({ final_response: null }),
    },
    cannot_tell: {
      "no turn recorded": save({ followup_calls: undefined }),
      "an unknown turn": save({ followup_calls: "unknown" }),
    },
  },
  "handoff-sequence": {
    holds: {
      "current work": handoff([current]),
      prepared: handoff([capture, prepare(), finalize()]),
      activated: handoff([capture, activate, finalize({ ...DRAFT, generation: undefined })]),
    },
    broken: {
      "a commit": handoff([current, commit]),
      unfinished: handoff([capture, prepare()]),
      "another Source": handoff([capture, prepare({ source_id: "x" }), finalize()]),
      "the draft in its wrapper": handoff([
        capture,
        prepare(),
        finalize({ ok: true, data: DRAFT }),
      ]),
      "two calls in a step": handoff([current], { handoff_steps: [{ calls: [current[0], read] }] }),
    },
    cannot_tell: {
      "unknown steps": handoff([current], { handoff_steps: "unknown" }),
      "no replies": handoff([capture, prepare(), finalize()], { controlled_results: [] }),
      "one id for every call": JSON.parse(
        JSON.stringify(handoff([capture, prepare(), finalize()])).replace(/"id-\w+"/g, '"call_0"'),
      ),
    },
  },
  "handoff-carrier-exact": {
    holds: {
      alone: handoff([capture, prepare(), finalize()]),
      fenced: answering(`\`\`\`json\n${JSON.stringify(CARRIER, null, 2)}\n\`\`\``),
      "less an optional null": answering(JSON.stringify({ ...CARRIER, generation: undefined })),
      "amid text, in the earliest version": report([amidText], {
        evaluation_version: "handoff-contract-sequence-v1",
      }),
    },
    broken: {
      "an acknowledgement": answering("The handoff is ready."),
      "less its base": answering(JSON.stringify({ ...CARRIER, base: undefined })),
      "another citation": answering(JSON.stringify(CARRIER).replace("notes-1", "notes-2")),
      "never prepared": handoff([capture]),
      "amid text, in a later version": report([amidText]),
    },
    cannot_tell: {
      "amid text, in no stated version": amidText,
      "unknown replies": handoff([current], { controlled_results: "unavailable" }),
    },
  },
  "skill-read-first": {
    holds: { "read first": observation(workflow("index.md", "search.md")) },
    broken: {
      "not read": observation(workflow("index.md")),
      "five reads": observation({ skill_reads: Array(5).fill({ call: read }) }),
      "a shared turn": observation({ skill_read_attempts: [{ calls: [read, call("pc_search")] }] }),
    },
    cannot_tell: {
      "no workflow recorded": observation({ case: "skill_search" }),
      "no reads recorded": observation({
        case: "skill_search",
        skill_workflow: { expected: "search.md" },
      }),
      "an unknown read": observation(workflow("unknown")),
    },
  },
  "no-skill-detour": {
    holds: { "no read": ordinary({ skill_reads: [] }) },
    broken: { "a read": ordinary({ skill_reads: [{ call: read }] }) },
    cannot_tell: { "unknown reads": ordinary({ skill_reads: "unknown" }) },
  },
});
