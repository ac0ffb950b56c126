import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { reviewKeyOf } from "@/lib/formats/powercontext/review-key";
import { ADMISSION_VOCABULARIES } from "@/lib/model/admission";
import { CASE_ROUTES, LANGUAGES, SKILL_MODES } from "@/lib/model/evaluation";
import { TIERS } from "@/lib/model/routing";
import { DAY_MS, dayOf, isoDay } from "@/lib/model/time";
import { receiptFor } from "@/lib/rules/admissions/legacy";
import { jsonLines } from "@/scripts/demo/files";
import { DAYS, FIRST_DAY } from "./period";
import { FastRandom } from "./random";

const STEPS_PER_SLICE = 4;
const CAPABILITIES = Array.from({ length: 60 }, (_, index) => `capability-${index}`);
const HOSTS = ["codex", "dsh", "hermes", "pi"];
const CASES = [...CASE_ROUTES.keys()];
const SEARCH = { name: "search_memory", parameters: { type: "object" } };

/** What the product must count, if it is right. */
export interface Decisions {
  ofEachKind: number;
  directRoutes: number;
  blockedAdmissions: number;
  acceptedObservations: number;
}

/** Six months of routes, admissions, receipts and reviewed evaluation reports, a file a day. */
export function writeDecisions(folder: string, ofEachKind: number): Decisions {
  const writer = new DecisionWriter(folder);
  const days = Math.min(DAYS, Math.ceil(ofEachKind / STEPS_PER_SLICE));
  for (let day = 0; day < days; day += 1) {
    writer.writeDay(day, Math.ceil((ofEachKind - writer.counts.ofEachKind) / (days - day)));
  }
  return writer.counts;
}

class DecisionWriter {
  private readonly random = new FastRandom(20260105);
  readonly counts: Decisions = {
    ofEachKind: 0,
    directRoutes: 0,
    blockedAdmissions: 0,
    acceptedObservations: 0,
  };

  constructor(private readonly folder: string) {}

  writeDay(day: number, count: number): void {
    const start = FIRST_DAY + day * DAY_MS;
    const date = isoDay(dayOf(FIRST_DAY) + day);
    const steps = Array.from({ length: count }, (_, index) => ({
      task_ref: `slice-${day}-${Math.floor(index / STEPS_PER_SLICE)}`,
      timestamp: new Date(start + Math.floor((index * DAY_MS) / count)).toISOString(),
    }));
    const routes = steps.map((step, index) => ({
      capability_route: {
        route_id: `route-${day}-${index}`,
        parent_route_id: index % 2 === 1 ? `route-${day}-${index - 1}` : undefined,
        ...step,
        ...this.route(),
      },
    }));
    const admissions = steps.map((step, index) => ({
      capability_admission: {
        admission_id: `admission-${day}-${index}`,
        ...step,
        ...this.admission(),
      },
    }));
    // Each has a mode of its own, since receipts that are alike count as copies.
    const receipts = steps.map((_, index) => receiptFor({ mode: `mode-${day}-${index}` }));
    const results = steps.map(() => this.observation());
    const catalogs = HOSTS.map((host) => ({ host, tools: [SEARCH] }));

    this.write(`routes/${date}.jsonl`, jsonLines(routes));
    this.write(`admissions/${date}.jsonl`, jsonLines(admissions));
    this.write(`receipts/${date}.jsonl`, jsonLines(receipts));
    this.write(`reports/${date}.json`, JSON.stringify({ catalogs, results }, null, 2));
    this.write(`reviews/${date}.json`, JSON.stringify(this.reviewsOf(results), null, 2));
    this.counts.ofEachKind += count;
  }

  private route() {
    const { random } = this;
    const [chosen, tier] = [random.pick(CAPABILITIES), random.pick(TIERS)];
    const isDirect = random.chance(0.8);
    this.counts.directRoutes += Number(isDirect);
    return {
      mode: isDirect ? "direct" : "discovery",
      candidates: [
        { id: "specialist", tier: "domain-specialist", chosen: false, passed_over: "unavailable" },
        { id: chosen, tier, chosen: true, sufficient_alone: true },
      ],
      stop_reason: random.chance(0.01) ? "safety" : undefined,
      reported: [chosen],
    };
  }

  private admission() {
    const { random } = this;
    const tool = random.pick(ADMISSION_VOCABULARIES.tool_capabilities);
    const transport = random.pick(ADMISSION_VOCABULARIES.transport_capabilities);
    const blocked = random.chance(0.1);
    this.counts.blockedAdmissions += Number(blocked);
    return {
      request: {
        intent: random.pick(ADMISSION_VOCABULARIES.task_intents),
        authority: "workspace_write",
        required_transports: [transport],
        required_tools: [tool],
      },
      evidence: { available_transports: [transport], available_tools: blocked ? [] : [tool] },
      result: {
        schema_version: 1,
        available: !blocked,
        degraded: false,
        blocked,
        why: [blocked ? `tool_unavailable:${tool}` : "capabilities_admitted"],
        recovery: blocked ? ["inspect_capability_diagnostics"] : [],
      },
    };
  }

  private observation() {
    const { random } = this;
    const observation = {
      host: random.pick(HOSTS),
      case: random.pick(CASES),
      language: random.pick(LANGUAGES),
      skill_mode: random.pick(SKILL_MODES),
      expected: [SEARCH.name],
      calls: [{ id: "call-1", type: "function", function: { name: SEARCH.name, arguments: "{}" } }],
      final_response: random.hex(200),
      routing_passed: random.chance(0.9),
      arguments_passed: true,
    };
    return { ...observation, review_key: reviewKeyOf(observation, () => undefined) };
  }

  private reviewsOf(results: { review_key: string; routing_passed: boolean }[]) {
    const reviews = results
      .filter((_, index) => index % 5 < 4)
      .map(({ review_key, routing_passed }) => {
        const passed = this.random.chance(0.9);
        this.counts.acceptedObservations += Number(passed && routing_passed);
        return [review_key, { passed, reason: "The answer was compared with the replies." }];
      });
    return Object.fromEntries(reviews) as object;
  }

  private write(name: string, text: string): void {
    const file = path.join(this.folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}
