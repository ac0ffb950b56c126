import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** No axe violation in either theme, and on a phone no sideways scroll and no value cut off. */
export async function expectSound(page: Page): Promise<void> {
  expect(await violationsIn(new AxeBuilder({ page }))).toEqual([]);

  // The themes differ in colour alone.
  await page.emulateMedia({ colorScheme: "dark" });
  const ofColour = new AxeBuilder({ page }).withRules(["color-contrast", "link-in-text-block"]);
  expect(await violationsIn(ofColour)).toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });

  await expectToFitPhone(page);
}

export async function expectToFitPhone(page: Page): Promise<void> {
  const before = page.viewportSize()!;
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expect.poll(() => page.getByRole("definition").evaluateAll(textsThatOverflow)).toEqual([]);
  await page.setViewportSize(before);
}

function textsThatOverflow(elements: Element[]) {
  const tooWide = elements.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
  return tooWide.map(({ textContent }) => textContent);
}

async function violationsIn(axe: AxeBuilder): Promise<string[]> {
  // With no frames to visit, axe can run in the page itself, which is much quicker.
  const { violations } = await axe.setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
