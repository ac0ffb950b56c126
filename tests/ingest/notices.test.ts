import { watch } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Notices } from "@/lib/ingest/notices";
import { Observatory } from "../support/observatory";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, watch: vi.fn(fs.watch) };
});

function noticesOf(...folders) {
  const observatory = new Observatory().write({ "a/1": "", "b/1": "", "c/1": "" });
  const notices = new Notices();
  onTestFinished(() => notices.close());
  for (const folder of folders) notices.askFor(observatory.path(folder));
  const named = [];
  const hasNamed = (name) => {
    named.push(...notices.take());
    return named.includes(observatory.path(name));
  };
  return { observatory, notices, hasNamed };
}

function failOnce(code) {
  vi.mocked(watch).mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code });
  });
}

describe.runIf(process.platform === "linux")("notices", () => {
  test("those on their way are kept when a folder is asked for again", async () => {
    const { observatory, notices, hasNamed } = noticesOf("a");
    observatory.append("a/1", "x");
    notices.askFor(observatory.path("a"));
    await expect.poll(() => hasNamed("a/1")).toBe(true);
  });

  test("asked for again, they are of the folder that is now at the path", async () => {
    const { observatory, notices, hasNamed } = noticesOf("a");
    observatory.rename("a", "former");
    observatory.rename("b", "a");
    notices.askFor(observatory.path("a"));
    observatory.write({ "former/2": "", "a/3": "" });
    await expect.poll(() => hasNamed("a/3")).toBe(true);
    expect(hasNamed("a/2")).toBe(false);
  });

  test("a folder that is barred costs the others nothing", async () => {
    const { observatory, notices, hasNamed } = noticesOf("a");
    failOnce("EACCES");
    notices.askFor(observatory.path("b"));
    observatory.append("a/1", "x");
    await expect.poll(() => hasNamed("a/1")).toBe(true);
  });

  test("when the system has no more to give, all are given back and none is asked for", () => {
    const { observatory, notices } = noticesOf("a");
    const close = vi.spyOn(vi.mocked(watch).mock.results.at(-1).value, "close");
    failOnce("ENOSPC");
    notices.askFor(observatory.path("b"));
    expect(close).toHaveBeenCalled();

    vi.mocked(watch).mockClear();
    notices.askFor(observatory.path("c"));
    expect(watch).not.toHaveBeenCalled();
  });
});
