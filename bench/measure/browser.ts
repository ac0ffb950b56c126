import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "@/e2e/support/browser";

export async function withBrowser(visit: (browser: Browser) => Promise<void>): Promise<void> {
  const browser = await chromium.launch(launchOptions);
  try {
    await visit(browser);
  } finally {
    await browser.close();
  }
}
