import type { Page } from '@playwright/test';
import type { Finding } from '../../core/knowledge/schema.ts';
import { loadBundledModel } from '../../storage/knowledge/bundled.ts';
import { differential, goTo, nextPatient, settled, writeNote } from '../../test/e2e/support/consultation.ts';
import type { Running } from '../../test/e2e/support/launch.ts';
import { printTable } from '../support/table.ts';
import { longNote, NOTES } from './notes.ts';
import { timeRepaints } from './repaint.ts';
import { LOADING_MS, MS_PER_KEY, spread, using } from './running.ts';

const MS_PER_ANSWER = 500;
const SEARCHES = ['pneumonia', 'heart fail', 'J45', 'apendicitis', 'ulcer'];
const LONG_NOTE_WORDS = 5000;
const PASTES = 5;
const MANY_ANSWERS = 200;
const YES_EVERY = 40;

/** Runs actions with their keys timed, and keeps the times by the name of the measure. */
function stopwatch(page: Page): { time: typeof time; print: () => void } {
  const measures = new Map<string, number[]>();
  async function time(measure: string, selector: string, act: () => Promise<unknown>): Promise<void> {
    measures.set(measure, [...(measures.get(measure) ?? []), ...(await timeRepaints(page, selector, act))]);
  }
  return { time, print: () => printTable(Array.from(measures, ([measure, times]) => spread(measure, times))) };
}

async function type(page: Page, text: string): Promise<void> {
  await page.keyboard.type(text, { delay: MS_PER_KEY });
  await settled(page);
}

/** Says yes to every third question, and no to the rest. */
async function answer(page: Page, count: number): Promise<void> {
  await page.keyboard.press('ControlOrMeta+4');
  for (let asked = 1; asked <= count; asked++) {
    const choices = await page.locator('#asking .active .number').count();
    const [yes, no] = choices ? ['1', String(choices)] : ['y', 'n'];
    await page.keyboard.press(asked % 3 === 0 ? yes : no);
    await page.waitForTimeout(MS_PER_ANSWER);
    await settled(page);
  }
}

async function explain(page: Page, rank: number): Promise<void> {
  await differential(page).nth(rank).getByRole('button').press('Enter');
  await page.waitForTimeout(MS_PER_ANSWER);
  await page.getByRole('table').waitFor();
}

async function copy(page: Page): Promise<void> {
  await page.keyboard.press('ControlOrMeta+Shift+C');
  await page.waitForTimeout(MS_PER_ANSWER);
  await page.getByRole('button', { name: 'Dismiss message' }).click();
}

async function paste({ app, page }: Running, text: string): Promise<void> {
  await app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+V');
  await page.waitForTimeout(MS_PER_ANSWER);
  await settled(page);
}

/** The commonest complaints. Semeion's own questions run out long before there are so many. */
function questionnaire(count: number): Finding[] {
  return loadBundledModel()
    .knowledge.findings.filter(({ parent, sex, ages }) => !parent && !sex && !ages)
    .toSorted((a, b) => (b.leak ?? 0) - (a.leak ?? 0))
    .slice(0, count);
}

/** Everyday consultations. */
export function keys(userData: string): Promise<void> {
  return using({ userData }, async ({ page }) => {
    await page.waitForTimeout(LOADING_MS);
    const { time, print } = stopwatch(page);
    for (const note of NOTES) {
      await time('typed key to differential', '#differential', () => type(page, note));
      await time('answer to differential', '#differential', () => answer(page, 4));
      await time('answer to the next questions', '#asking .list', () => answer(page, 3));
      await time('opening an explanation', '#asking table', () => explain(page, 0));
      await time('copying the note', '.message', () => copy(page));
      await nextPatient(page);
    }
    await goTo(page, 'Library');
    for (const text of SEARCHES) {
      await page.getByRole('textbox', { name: 'Search' }).selectText();
      await time('library search', 'ul[aria-label="Library"]', () => page.keyboard.type(text, { delay: MS_PER_KEY }));
    }
    print();
  });
}

/** Consultations far longer than any in a surgery. */
export function long(userData: string): Promise<void> {
  return using({ userData }, async (running) => {
    const { page } = running;
    await page.waitForTimeout(LOADING_MS);
    const { time, print } = stopwatch(page);
    const ofNote = `${LONG_NOTE_WORDS.toLocaleString('en')} words`;
    for (let round = 0; round < PASTES; round++) {
      if (round > 0) await nextPatient(page);
      await page.waitForTimeout(MS_PER_ANSWER);
      await time(`${ofNote}: paste to differential`, '#differential', () => paste(running, longNote(LONG_NOTE_WORDS)));
    }
    await time(`${ofNote}: key to its letter`, '.copy', () => type(page, '. Seen with his wife today'));
    await time(`${ofNote}: key to differential`, '#differential', () =>
      type(page, '. Tired, headache, myalgia, chills, no chest pain, smoker, no leg swelling'),
    );
    await time(`${ofNote}: answer to differential`, '#differential', () => answer(page, 10));
    await time(`${ofNote}: copying the note`, '.message', () => copy(page));
    await nextPatient(page);

    await writeNote(page, NOTES[7]);
    for (const [index, { name }] of questionnaire(MANY_ANSWERS).entries()) {
      await page.getByRole('combobox', { name: 'Add a finding' }).fill(name);
      await page.getByRole('option').first().waitFor();
      await time(`${MANY_ANSWERS} answers: each to differential`, '#differential', async () => {
        await page.keyboard.press(index % YES_EVERY === 0 ? 'Enter' : 'Shift+Enter');
        await settled(page);
      });
    }
    for (const rank of [0, 1, 2])
      await time(`${MANY_ANSWERS} answers: opening an explanation`, '#asking table', () => explain(page, rank));
    await time(`${MANY_ANSWERS} answers: copying the note`, '.message', () => copy(page));
    print();
  });
}
