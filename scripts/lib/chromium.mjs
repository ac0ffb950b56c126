import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./steps.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function onPath(name) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return folders.map((folder) => path.join(folder, name)).find((file) => existsSync(file));
}

/** CHROMIUM_PATH, else one on PATH, else one installed now. */
export async function findChromium() {
  const { chromium } = await import("@playwright/test");
  const find = () =>
    [process.env.CHROMIUM_PATH, ...NAMES.map(onPath), chromium.executablePath()].find(
      (file) => file && existsSync(file),
    );
  const attempt = (command, ...args) => spawnSync(command, args, { cwd: ROOT, stdio: "inherit" });

  if (!find() && process.getuid?.() === 0 && onPath("apt-get")) {
    attempt("apt-get", "update");
    // What Chromium recommends includes printing and network daemons; of it, only a font is needed.
    attempt(
      "apt-get",
      "install",
      "--yes",
      "--no-install-recommends",
      "chromium",
      "fonts-liberation",
    );
  }
  if (!find()) attempt("npx", "playwright", "install", "chromium");
  if (find()) return find();
  console.error("Chromium could not be installed; install it and set CHROMIUM_PATH");
  process.exit(1);
}
