import { z } from "zod";
import { ADMISSION_STATUSES, LEGACY_TRANSPORTS } from "@/lib/model/admission";
import { isObject } from "@/lib/model/json";
import { name, word } from "../core/fields";
import type { RecordKind } from "../core/kind";
import { receipt } from "./compatibility-receipt";

const CAPABILITIES = [
  "agent_cli",
  "chat_completions",
  "responses",
  "anthropic_messages",
  "gemini_generate_content",
  "file_edit",
  "shell",
] as const;

export const admission = z.looseObject({
  schema_version: z.number(),
  kind: z.enum(["coding_agent", "direct_chat"]),
  intent: word,
  authority: word,
  capability: z.enum(CAPABILITIES),
  status: z.enum(ADMISSION_STATUSES),
  why: z.array(name),
  recovery: z.array(name),
  input_source: z.enum(["product", "product_with_machine_override", "legacy_machine"]),
  mode: z.string(),
  diagnostics: z.looseObject({
    content_free: z.literal(true),
    harness_id: name,
    provider_path: name,
    execution_transport: z.enum([...LEGACY_TRANSPORTS.keys()]),
    provider_native_continuity: z.boolean(),
    fallback: z.enum(["native_structured_to_one_shot"]).nullish(),
    compatibility: receipt.nullish(),
  }),
});

export const workbenchAdmission = {
  kind: "workbench_admission",
  schema: admission,
  wrapper: "workbench_admission",
  // A harness's preview lists what each mode would get, and admits nothing.
  isLookalike: (value) => isObject(value) && "modes" in value && !("status" in value),
  distinguishing: ["input_source"],
  accepts: (value) => "schema_version" in value,
} satisfies RecordKind;
