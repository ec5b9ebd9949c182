import { expect, test } from './support/launch.ts';

test('the page has no Node and only the named calls', async ({ launch }) => {
  const { page } = await launch();
  expect(await page.evaluate(() => [typeof require, typeof process, location.origin])).toEqual([
    'undefined',
    'undefined',
    'semeion://app',
  ]);
  await expect(page.evaluate(() => window.semeion.reports.copy({ id: 7 }))).rejects.toThrow('refused');
});
