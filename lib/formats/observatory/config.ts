import { z } from "zod";
import { CONFIG_NAME } from "@/lib/model/record";
import { name, oneOrMany } from "../core/fields";
import type { RecordKind } from "../core/kind";

const link = z.strictObject({ run: name, slice: name, agent: name.nullish() });

export const config = {
  kind: "config",
  schema: z.strictObject({
    $schema: name.nullish(),
    runs: z.array(link).nullish(),
    tool_aliases: z.record(z.string(), oneOrMany(name)).nullish(),
  }),
  distinguishing: [],
  fixedName: CONFIG_NAME,
  withdrawable: true,
} satisfies RecordKind;

/** One entry of `runs`. As a record of its slice that refers to a run, it links like any other. */
export const runLink = {
  kind: "run_link",
  schema: link,
  distinguishing: [],
  slice: ["slice"],
  references: ["run"],
  withdrawable: true,
} satisfies RecordKind;
