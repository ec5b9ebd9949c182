import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { goTo, settled, writeNote } from './support/consultation.ts';
import { CLINICIAN } from './support/gate.ts';
import { chooseFile, expect, test } from './support/launch.ts';

const MARKUP = '<iframe src="about:blank"></iframe> <b>bold</b>';
const NOTE = `67F, cough 3/7, green sputum, breathless, no haemoptysis. Fever ≥38 °C at home.\nT 38.4, sats 91%. ${MARKUP}`;

test('a consultation is copied, saved as PDF and FHIR, and printed', async ({ launch, folder }, testInfo) => {
  const { app, page } = await launch();
  const saved = async (keys: string, name: string) => {
    await chooseFile(app, join(folder, name));
    await page.keyboard.press(keys);
    await page.getByText(`Saved as ${join(folder, name)}`).waitFor();
    return readFileSync(join(folder, name));
  };

  await goTo(page, 'Settings');
  await page.getByLabel('Letterhead').fill('Example Surgery\n1 Example Street, Łódź');
  await goTo(page, 'Consultation');
  await page.getByRole('textbox', { name: 'name or number' }).fill('Łucja Nguyễn');
  await writeNote(page, NOTE);
  await page.getByLabel('Plan').fill('Chest X-ray today.\nReview in 48 hours.');
  await settled(page);

  await test.step('the copied note has the record but no suggestions', async () => {
    await page.keyboard.press('ControlOrMeta+Shift+C');
    await page.getByText('Note copied').waitFor();
    const note = await app.evaluate(({ clipboard }) => clipboard.readText());
    for (const part of [CLINICIAN, NOTE, 'present: Cough; ', 'Chest X-ray today.']) expect(note).toContain(part);
    expect(note).not.toContain('suggestions');
  });

  await test.step('the PDF reads back as typed, set in the bundled font alone', async () => {
    const pdf = await saved('ControlOrMeta+S', 'report.pdf');
    writeFileSync(testInfo.outputPath('report.pdf'), pdf);
    const { text } = await extractText(new Uint8Array(pdf), { mergePages: true });
    const parts = ['Łucja Nguyễn', '≥38 °C', MARKUP, 'Example Surgery', 'Łódź', CLINICIAN, "Semeion's suggestions"];
    for (const part of parts) expect(text.replace(/\s+/g, ' ')).toContain(part);
    const fonts = pdf.toString('latin1').match(/\/FontName \/\S+/g) ?? [];
    expect(fonts.length).toBeGreaterThan(0);
    expect(fonts.filter((font) => !font.includes('Inter'))).toEqual([]);
  });

  await test.step('the FHIR document is saved', async () => {
    const bundle = JSON.parse(String(await saved('ControlOrMeta+Shift+S', 'report.json')));
    expect(bundle).toMatchObject({ resourceType: 'Bundle', type: 'document' });
    expect(JSON.stringify(bundle)).toContain('Łucja Nguyễn');
  });

  await test.step('a place that cannot be written gives a message and leaves nothing', async () => {
    mkdirSync(join(folder, 'out', 'taken.pdf'), { recursive: true });
    await chooseFile(app, join(folder, 'out', 'taken.pdf'));
    await page.keyboard.press('ControlOrMeta+S');
    await expect(page.getByText(/^Cannot write .*taken\.pdf: /)).toBeVisible();
    expect(readdirSync(join(folder, 'out'))).toEqual(['taken.pdf']);
  });

  await test.step("printing hands the page to the system, and passes on the system's refusal", async () => {
    await app.evaluate(({ app }) =>
      app.once('web-contents-created', (_event, contents) => {
        contents.print = (_options, done) => done?.(false, `no printer for ${contents.getTitle()}`);
      }),
    );
    await page.keyboard.press('ControlOrMeta+P');
    await expect(page.getByText('The report was not printed: no printer for Consultation report')).toBeVisible();
    expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);
  });
});
