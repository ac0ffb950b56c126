import { expect } from "vitest";
import { VIEWS } from "@/lib/views/registry";

const DIMENSIONS = ["vehicle", "pattern", "capability", "skill", "agent", "tool", "verdict"];
const WITH_DETAIL = ["slices", "runs", "routes", "admissions", "evaluations"];

/** These need a slice or a word, or tell of the ingests themselves. */
const ASKED_APART = ["timeline", "minimap", "records", "search", "status"];

const FILTERED = [
  ...DIMENSIONS.map((by) => `usage?by=${by}`),
  "findings?result=holds",
  "actions?linked=false",
  "runs?linked=false",
  "slices?choices=true",
  ...["a", "e", "s"].map((word) => `search?q=${word}`),
];

/** Every list and every detail that the API gives of the stored records, by its path. */
export function answersOf(observatory) {
  const whole = (target) => {
    const { filter } = VIEWS.find(({ path }) => path === target.split("?")[0]);
    const all = `${target.includes("?") ? "&" : "?"}limit=all`;
    return observatory.get("cursor" in filter.shape ? target + all : target);
  };
  const lists = VIEWS.map(({ path }) => path).filter(
    (path) => !path.includes("{id}") && !ASKED_APART.includes(path),
  );
  const answers = Object.fromEntries([...lists, ...FILTERED].map((path) => [path, whole(path)]));

  const queryOf = ({ project }) => `project=${encodeURIComponent(project)}`;
  for (const list of WITH_DETAIL) {
    for (const item of answers[list].items) {
      const target = `${list}/${encodeURIComponent(item.id ?? item.source.record)}?${queryOf(item)}`;
      answers[target] = observatory.get(target);
    }
  }
  for (const slice of answers.slices.items) {
    for (const view of ["timeline", "records"]) {
      const target = `${view}?slice=${encodeURIComponent(slice.id)}&${queryOf(slice)}`;
      answers[target] = whole(target);
    }
  }
  return answers;
}

/** Compares path by path, and items one by one, so that a failure shows a short difference. */
export function expectSameAnswers(actual, expected) {
  for (const [path, answer] of Object.entries(expected)) {
    if (JSON.stringify(actual[path]) === JSON.stringify(answer)) continue;
    answer.items?.forEach((item, at) => expect(actual[path]?.items[at], path).toEqual(item));
    expect(actual[path], path).toEqual(answer);
  }
  expect(Object.keys(actual)).toEqual(Object.keys(expected));
}

/** A copy without the keys named, at any depth. */
export function without(keys, answers) {
  return JSON.parse(
    JSON.stringify(answers, (key, value) => (keys.includes(key) ? undefined : value)),
  );
}
