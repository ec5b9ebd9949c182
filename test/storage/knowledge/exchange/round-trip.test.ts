import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { buildModel } from '../../../../core/knowledge/model.ts';
import { exportKnowledge } from '../../../../storage/knowledge/exchange/export.ts';
import { toNetwork } from '../../../../storage/knowledge/exchange/network.ts';
import { toCell } from '../../../../storage/knowledge/exchange/workbook-layout.ts';
import { bundled } from '../../../support/bundled.ts';
import { smallModel } from '../../../support/small-model.ts';
import { file, imported, linksOf } from '../scratch.ts';

async function throughFile(knowledge, name) {
  await exportKnowledge(knowledge, file(name));
  return imported(name);
}

const fraction = fc.oneof(fc.double({ min: 0, max: 1, noNaN: true }), fc.constantFrom(0, 1, 0.07, 1e-7));
const oddName = fc
  .string({ unit: fc.constantFrom(...'ab"\',;=+-@<&é≥#\\ 1'), minLength: 1 })
  .map((text) => `${text.trim()}x`);
const ids = fc.uniqueArray(oddName, { minLength: 1, maxLength: 4, selector: (id) => id.replace(/ +/g, ' ') });
const networks = fc
  .tuple(ids, ids, fc.array(fraction, { minLength: 24, maxLength: 24 }))
  .map(([conditions, findings, [...figures]]) => ({
    conditions: conditions.map((id) => ({ id, prior: figures.pop() })),
    findings: findings.map((id) => ({ id, leak: figures.pop() })),
    links: conditions.flatMap((condition) =>
      findings.map((finding) => ({ condition, finding, strength: figures.pop() })),
    ),
  }));

it.each(['json', 'csv', 'xlsx'])('keeps every name and figure of a network through .%s', async (ending) => {
  await fc.assert(
    fc.asyncProperty(networks, async (network) => {
      const knowledge = await imported('in.json', JSON.stringify(network));
      expect(toNetwork(buildModel(await throughFile(knowledge, `out.${ending}`)))).toEqual(network);
    }),
    { numRuns: 25 },
  );
});

it('gives a table back with its rates in the columns that they came from', async () => {
  const table =
    'condition,finding,strength,leak,prevalence,incidence,rarity\na,x,0.5,0.1,0.07,0.00013,\nb,x,0.5,0.1,,0.00013,\nc,x,0.5,0.1,,,rare\n';
  await exportKnowledge(await imported('in.csv', table), file('out.csv'));
  expect(readFileSync(file('out.csv'), 'utf8')).toBe(`\uFEFF${table.replaceAll('\n', '\r\n')}`);
});

it('keeps text that looks like a formula as text', async () => {
  const knowledge = await imported('in.csv', 'condition,finding\n=1+1,@SUM(A1)\n');
  await exportKnowledge(knowledge, file('out.csv'));
  expect(readFileSync(file('out.csv'), 'utf8')).toContain(`"'=1+1","'@SUM(A1)"`);
  expect(linksOf(await throughFile(knowledge, 'out.xlsx'))).toEqual({ '=1+1': { '@SUM(A1)': 0.9 } });
  const parts = Object.values(unzipSync(readFileSync(file('out.xlsx'))));
  expect(parts.map((part) => strFromU8(part)).join()).not.toMatch(/<f[ >]/);
});

it('refuses an ending that names no format', () =>
  expect(exportKnowledge(bundled.knowledge, file('out.pdf'))).rejects.toThrow(/must end in \.json/));

describe('the full workbook', () => {
  it('loses nothing of the bundled knowledge', { timeout: 120_000 }, async () => {
    expect(await throughFile(bundled.knowledge, 'bundled.xlsx')).toEqual(bundled.knowledge);
  });

  const { knowledge } = smallModel({
    conditions: {
      gout: { name: 'Gout', age: { 0: 0, 40: 5 }, synonyms: ['true', '5', 'a, b'], links: { pain: 0.9, toe: 0.7 } },
    },
    findings: { pain: { leak: 0.1 }, toe: { parent: 'pain', share: 0.1 }, fever: { name: 'Feeling hot', leak: 0.1 } },
  });

  /** Edits the rows of each sheet, as a doctor would, and imports the result. */
  async function reviewed(edit) {
    await exportKnowledge(knowledge, file('review.xlsx'));
    const sheets = await readXlsx(file('review.xlsx'));
    edit(Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data])));
    return imported('review.xlsx', await writeXlsx(sheets).toBuffer());
  }

  it('writes an age curve as the sources do', () => {
    expect(toCell({ 0: 0, 40: 5, 0.5: 1 })).toBe('0: 0, 0.5: 1, 40: 5');
  });

  it("takes a doctor's edits, with links made by name", async () => {
    const result = await reviewed(({ Links }) => {
      Links[2][2] = '75%';
      Links.push(['GOUT', 'feeling hot', '0,2']);
    });
    expect(result.conditions).toEqual([{ ...knowledge.conditions[0], links: { pain: 0.9, toe: 0.75, fever: 0.2 } }]);
  });

  it('names the sheet, row and column of each fault', async () => {
    const error = await reviewed(({ Links, Conditions, Findings }) => {
      Links[2][2] = 0.95;
      Links.push(['gout', 'rash', 0.1], ['gout', 'pain', 0.8], ['gout', 'fever', null]);
      Conditions[1][Conditions[0].indexOf('urgency')] = 'soon';
      Findings.push(Findings[1]);
    }).catch((cause) => cause);
    expect(
      error.message
        .split('\n')
        .slice(1)
        .map((line) => line.split(':')[0]),
    ).toEqual([
      'sheet "Conditions", row 2, column "urgency"',
      'sheet "Findings", row 5, column "id"',
      'sheet "Links", row 4, column "finding"',
      'sheet "Links", row 5, column "strength"',
      'sheet "Links", row 6, column "strength"',
      'sheet "Links", row 3, column "strength"',
    ]);
  });
});
