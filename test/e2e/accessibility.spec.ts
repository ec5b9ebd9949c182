import { AxeBuilder } from '@axe-core/playwright';
import { resize } from './support/consultation.ts';
import { expect, test } from './support/launch.ts';
import { LOOKS, tour } from './support/tour.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

test('no screen breaks WCAG 2.2 AA or scrolls sideways', async ({ launch }) => {
  test.slow();
  const running = await launch();
  const { page } = running;
  const faults = [];

  await tour(page, async (screen) => {
    // Contrast depends on the theme and target size on the width, so two looks cover both.
    for (const { theme, width, height } of [LOOKS[0], LOOKS[3]]) {
      await resize(running, width, height);
      await page.emulateMedia({ colorScheme: theme });
      await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
      // Electron cannot open the blank page in which axe would otherwise finish.
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'], preload: false });
      const { violations } = await axe.withTags(WCAG_22_AA).analyze();
      const place = `${screen}, ${theme}, ${width}`;
      for (const { id, nodes } of violations)
        faults.push(`${place}: ${id} at ${nodes[0].html} ${nodes[0].failureSummary}`);
      const sideways = await page.evaluate(() =>
        [...document.querySelectorAll('html, body *')]
          .filter((box) => box === document.documentElement || getComputedStyle(box).overflowX === 'auto')
          .filter((box) => box.scrollWidth > box.clientWidth + 1)
          .map((box) => `${box.tagName}.${box.className}`),
      );
      faults.push(...sideways.map((box) => `${place}: ${box} scrolls sideways`));
    }
  });
  expect(faults).toEqual([]);
});
