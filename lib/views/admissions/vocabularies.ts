import { z } from "zod";
import { VOCABULARY_NAMES } from "@/lib/model/admission";
import { DEFAULT_PROJECT } from "@/lib/model/project";
import { sources } from "@/lib/model/source";
import { manifestLists, vocabulariesOf } from "@/lib/rules/admissions/vocabulary";
import { Records } from "@/lib/store/records";
import { listFilter } from "../core/filters";
import { listOf, pageOfArray } from "../core/list";
import { defineView } from "../core/view";

const vocabulary = z.object({
  name: z.string(),
  values: z.array(z.string()),
  sources: sources.describe("The manifests that supply it. With none, it is the built-in list."),
});

export const vocabularies = defineView({
  path: "vocabularies",
  summary: "The six admission vocabularies that are in force in a project.",
  filter: listFilter,
  result: listOf(vocabulary),
  query(db, filter) {
    const project = new Records(db).lookup(filter.project ?? DEFAULT_PROJECT);
    const known = vocabulariesOf(project);
    const items = VOCABULARY_NAMES.map((name) => ({
      name,
      values: [...known[name]],
      sources: manifestLists(name, project).map((list) => list.cite),
    }));
    return pageOfArray(items, filter);
  },
});
