import type { z } from "zod";
import type { Document } from "@/lib/model/document";
import type { Format } from "@/lib/model/draft";
import type { Kind } from "@/lib/model/kinds";
import { adaptiveSkills } from "./adaptive-skills";
import { aletheia } from "./aletheia";
import { claudeCode, claudeCodeSchemas } from "./claude-code";
import { codex, codexSchemas } from "./codex";
import type { RecordKind } from "./core/kind";
import { KindIndex } from "./core/kind-index";
import { readOther, Recogniser } from "./core/recognise";
import { gigaloom } from "./gigaloom";
import { observatoryConfig, observatoryKinds, other } from "./observatory";
import { otlp, otlpSchemas } from "./otlp";
import { powerContext, powerContextKinds } from "./powercontext";
import { routes } from "./routes";

const PRODUCERS = [aletheia, adaptiveSkills, routes, gigaloom];

const index = new KindIndex(PRODUCERS);

const records: Format = {
  id: "records",
  open: (file) => new Recogniser(index, other, file),
};

/** A document is offered to these in turn, until one claims it. */
export const FORMATS: Format[] = [
  claudeCode,
  codex,
  otlp,
  powerContext,
  records,
  // Last, so that a record that is named with --config by mistake is still read as one.
  observatoryConfig,
];

/** For a document that no format claims. */
export const readUnclaimed = (document: Document) => readOther(other, document);

const kinds = [
  ...PRODUCERS.map((producer) => producer.kinds).flat(),
  ...powerContextKinds,
  ...observatoryKinds,
];

export const RECORD_KINDS = new Map<Kind, RecordKind>(kinds.map((kind) => [kind.kind, kind]));

type Described = (typeof kinds)[number];

/** The zod schema of each kind of record, in its bare form. */
export const RECORD_SCHEMAS = Object.fromEntries(
  kinds.map(({ kind, schema }) => [kind, schema]),
) as {
  [Each in Described as Each["kind"]]: Each["schema"];
};

/** With those of log lines, which describe only the fields that are kept. */
export const SCHEMAS: Partial<Record<Kind, z.ZodType>> = {
  ...RECORD_SCHEMAS,
  ...claudeCodeSchemas,
  ...codexSchemas,
  ...otlpSchemas,
};
