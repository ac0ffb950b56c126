import { z } from "zod";
import type { Document } from "@/lib/model/document";
import type { Draft } from "@/lib/model/draft";
import { REVIEW_KEY, type ReviewFacts } from "@/lib/model/evaluation";
import { childOf, isObject } from "@/lib/model/json";
import { draftOf } from "../core/draft";
import { content } from "../core/fields";
import type { RawObject, RecordKind } from "../core/kind";

/** A reason may quote the answer that it judges, so it counts as content. */
export const review = z.looseObject({ passed: z.boolean(), reason: content });

export const evaluationReview = {
  kind: "evaluation_review",
  schema: review,
  distinguishing: [],
} satisfies RecordKind;

/** Judged on the value as written: once stored, the text "true" has become a boolean. */
export function reviewFacts(written: unknown): ReviewFacts {
  if (written === undefined || written === null) return {};
  if (!isObject(written)) return { fault: "it is not an object" };
  if (typeof written.passed !== "boolean") return { fault: "passed is not a real boolean" };
  const hasReason = typeof written.reason === "string" && written.reason.trim() !== "";
  return hasReason ? {} : { fault: "it gives no reason" };
}

const MISTYPED_KEY = /^\s*[0-9a-f]{56,72}\s*$/i;

/** One key with a slip in it must not cost the file its other reviews. */
export function isReviewFile(value: RawObject): boolean {
  let hasEntries = false;
  for (const key in value) {
    if (!MISTYPED_KEY.test(key)) return false;
    if (!REVIEW_KEY.test(key) && childOf(value[key], "passed") === undefined) return false;
    hasEntries = true;
  }
  return hasEntries;
}

export function reviewDrafts(file: RawObject, document: Document): Draft[] {
  return Object.entries(file).map(([key, entry]) => {
    return {
      ...draftOf(evaluationReview, document, `/${key}`),
      identity: { by: "id", name: key },
      // The key stands outside the entry, and two entries may differ in nothing else.
      facts: { key, ...reviewFacts(entry ?? "") },
    };
  });
}
