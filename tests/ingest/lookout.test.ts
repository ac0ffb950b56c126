import { mkdirSync, symlinkSync, utimesSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { Lookout } from "@/lib/ingest/lookout";
import { actionLines, actionNames, range } from "../support/actions";
import { Observatory } from "../support/observatory";

const [NO_SWEEP, WHOLE_SWEEP] = [0, Infinity];

/** More files than the lookout counts as recent. Those in `quiet` are the oldest. */
async function amongManyFiles() {
  const quiet = ["quiet/a.txt", "quiet/b.txt", "quiet/deep/c.txt", "../spare/deep/c.txt"];
  const names = [...quiet, ...range(1, 1200).map((number) => `rest/${number}.txt`)];
  const observatory = new Observatory().write({ "today/a.jsonl": "", "today/b.jsonl": "" });
  for (const name of names) observatory.write({ [name]: "" });
  for (const [time, name] of ["quiet", "quiet/deep", ...names].entries()) {
    utimesSync(observatory.path(name), time, time);
  }
  // A file written a moment ago is reported once more, when its stamp has settled.
  await sleep(100);
  const lookout = new Lookout([observatory.folder], observatory.database);
  onTestFinished(() => lookout.close());
  const seen = (sweep = NO_SWEEP) => {
    lookout.look(sweep);
    return [...lookout.changed].map((file) => path.relative(observatory.folder, file)).sort();
  };
  expect(seen(WHOLE_SWEEP)).toEqual([]);
  return { observatory, seen };
}

test("with no notices, what changed lately is seen at once, and the rest by the sweep", async () => {
  const { observatory, seen } = await amongManyFiles();
  // Notices are delivered between turns of the event loop, and this takes none.
  observatory.append("today/a.jsonl", "x").append("quiet/a.txt", "x").remove("today/b.jsonl");
  observatory.write({ "new/deep/b.jsonl": "" });
  const atOnce = ["new/deep/b.jsonl", "today/a.jsonl", "today/b.jsonl"];
  expect(seen()).toEqual(atOnce);
  expect(seen(WHOLE_SWEEP)).toEqual([...atOnce, "quiet/a.txt"].sort());
});

describe.runIf(process.platform === "linux")("with notices, and no sweep", () => {
  test("a change to a file or folder that has long been quiet is seen", async () => {
    const { observatory, seen } = await amongManyFiles();
    observatory.append("quiet/deep/c.txt", "x").remove("quiet/b.txt").write({ "quiet/d.txt": "" });
    await expect.poll(seen).toEqual(["quiet/b.txt", "quiet/d.txt", "quiet/deep/c.txt"]);
  });

  test("a folder that takes the place of another is looked into", async () => {
    const { observatory, seen } = await amongManyFiles();
    observatory.rename("quiet", "../former");
    observatory.rename("../spare", "quiet");
    await expect.poll(seen).toEqual(["quiet/a.txt", "quiet/b.txt", "quiet/deep/c.txt"]);
  });
});

test("an ingest of what was seen to change leaves a whole one nothing to do", async () => {
  const place = fc.constantFrom("a", "b", "a/a", "a/b", "b/a", "a/a/a");
  const change = fc.tuple(fc.constantFrom("write", "folder", "remove", "move"), place, place);
  const history = fc.array(fc.array(change, { minLength: 1, maxLength: 4 }), { maxLength: 5 });
  const property = fc.asyncProperty(history, async (steps) => {
    const observatory = new Observatory().write({ "a/a": actionLines(0), b: actionLines(1) });
    const lookout = new Lookout([observatory.folder], observatory.database);
    let { head } = await observatory.ingest();
    let number = 1;
    const ways = {
      write: (name) => observatory.write({ [name]: actionLines(++number) }),
      folder: (name) => mkdirSync(observatory.path(name)),
      remove: (name) => observatory.remove(name),
      move: (name, to) => observatory.rename(name, to),
    };
    for (const changes of steps) {
      for (const [how, name, to] of changes) {
        try {
          ways[how](name, to);
        } catch {
          // Not every change can be made, such as writing below a file.
        }
      }
      lookout.look(WHOLE_SWEEP);
      ({ head } = await observatory.ingest(["."], {
        since: { head, changed: [...lookout.changed] },
      }));
      lookout.changed.clear();
    }
    const { files } = await observatory.ingest();
    expect(files).toMatchObject({ read: 0, gone: 0, unreadable: 0 });
    observatory.close();
  });
  await fc.assert(property, { seed: 3, numRuns: 40 });
});

test("it looks at no other file, unless something else has written to the database", async () => {
  const observatory = new Observatory().write({ "a.jsonl": actionLines(1), "b.jsonl": "" });
  const { head } = await observatory.ingest();
  const since = { head, changed: [observatory.path("b.jsonl")] };
  observatory.append("a.jsonl", actionLines(2)).append("b.jsonl", actionLines(3));
  since.head = (await observatory.ingest(["."], { since })).head;
  expect(actionNames(observatory)).toEqual(["act-1", "act-3"]);

  await forget({ database: observatory.database, source: observatory.path("a.jsonl") });
  await observatory.ingest(["."], { since });
  expect(actionNames(observatory)).toEqual(["act-1", "act-2", "act-3"]);
});

test("a folder that is swapped for a link after its file was seen is not followed", async () => {
  const observatory = new Observatory().write({
    "logs/a.jsonl": actionLines(1),
    "../outside/a.jsonl": actionLines(2),
  });
  const { head } = await observatory.ingest();
  symlinkSync(observatory.path("../outside"), observatory.remove("logs").path("logs"));
  const since = { head, changed: [observatory.path("logs/a.jsonl")] };
  expect((await observatory.ingest(["."], { since })).files).toMatchObject({ read: 0, gone: 1 });
  expect(actionNames(observatory)).toEqual(["act-1"]);
});
