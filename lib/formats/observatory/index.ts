import { Cell } from "@/lib/model/cell";
import { type Document, withValue } from "@/lib/model/document";
import type { Draft, Format } from "@/lib/model/draft";
import { isObject } from "@/lib/model/json";
import { draftOf } from "../core/draft";
import { config, runLink } from "./config";
import { other } from "./other";

export { other };
export const observatoryKinds = [config, runLink, other];

export const observatoryConfig: Format = {
  id: "observatory-config",
  open: (file) => ({
    read(document) {
      if (!file.isConfig || !isObject(document.value)) return undefined;
      // Every slice depends on the configuration, so a new link must be no change to it.
      const { runs, ...rest } = document.value;
      const settings = Array.isArray(runs) ? withValue(document, rest) : document;
      const entries = new Cell(document.value).at("runs").items;
      return [draftOf(config, settings, ""), ...entries.map((entry) => linkDraft(document, entry))];
    },
  }),
};

function linkDraft(document: Document, { pointer }: Cell): Draft {
  return { ...draftOf(runLink, document, pointer), identity: { by: "content" } };
}
