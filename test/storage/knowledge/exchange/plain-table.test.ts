import { gzipSync } from 'node:zlib';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { importKnowledge } from '../../../../storage/knowledge/exchange/import.ts';
import { file, imported, linksOf } from '../scratch.ts';

const CLEAN = 'condition,finding,strength,leak\ngout,toe pain,0.85,0.01\ngout,fever,0.07,0.02\nflu,fever,0.8,0.02\n';
const LINKS = { gout: { 'toe pain': 0.85, fever: 0.07 }, flu: { fever: 0.8 } };
const EUROPEAN = CLEAN.replaceAll(',', ';').replaceAll('.', ',');

describe('a table as people save it', () => {
  it.each([
    ['a byte-order mark', `\uFEFF${CLEAN}`],
    ['semicolons and decimal commas', EUROPEAN],
    ['tabs and decimal commas', EUROPEAN.replaceAll(';', '\t')],
    ['quoted decimal commas', CLEAN.replace('0.85', '"0,85"')],
    ['CR alone', CLEAN.replaceAll('\n', '\r')],
    ['mixed line endings', CLEAN.replace('\n', '\r\n')],
    ['a title with commas over semicolons', `Our links, by condition, 2026\n\n${EUROPEAN}`],
    ['a separator line', `sep=;\n${EUROPEAN}`],
    ['empty rows and a remark', CLEAN.replace('flu', '\n,,,\n# infections\nflu')],
    ['an empty first column', CLEAN.replace(/^(?=.)/gm, ',')],
    [
      'other letter case',
      CLEAN.replace('condition,finding', ' Condition ,FINDINGS')
        .replace('gout,fever', 'GOUT,fever')
        .replace('flu,fever', 'flu, Fever'),
    ],
    ['other headings', CLEAN.replace('condition,finding', 'Disease,Symptom')],
    ['percentages and exponents', CLEAN.replace('0.85', '85%').replace('0.07', '7 %').replace('0.01', '1E-02')],
    ['a no-break space', CLEAN.replace('toe pain', 'toe\u00A0pain')],
    ['the header and links repeated', CLEAN + CLEAN],
    ['a leak on its first row only', CLEAN.replace('0.8,0.02', '0.8,')],
  ])('reads alike with %s', async (_, text) => {
    const knowledge = await imported('links.csv', text);
    expect(linksOf(knowledge)).toEqual(LINKS);
    expect(knowledge).toEqual(await imported('links.csv', CLEAN));
  });

  it('reads gzip, and a table spread over the sheets of a workbook', async () => {
    expect(linksOf(await imported('links.csv.gz', gzipSync(CLEAN)))).toEqual(LINKS);
    const header = ['Condition', 'Finding', 'Strength'];
    const sheets = [
      { sheet: 'Read me', data: [['Our links']] },
      {
        sheet: 'Joints',
        data: [['Title'], [], header, ['gout', 'toe pain', { value: 0.85, format: '0%' }], ['gout', 'fever', '0,07']],
      },
      { sheet: 'Infections', data: [header, ['flu', 'fever', 0.8]] },
    ];
    expect(linksOf(await imported('links.xlsx', await writeXlsx(sheets).toBuffer()))).toEqual(LINKS);
  });

  it('keeps names that are also words of the language', async () => {
    const knowledge = await imported('links.csv', 'condition,finding,strength\nconstructor,toString,0.5\n');
    expect(Object.entries(knowledge.conditions[0].links)).toEqual([['toString', 0.5]]);
    await expect(imported('links.csv', 'condition,finding\ngout,fever\ngout,__proto__\n')).rejects.toThrow(/__proto__/);
  });
});

it('takes a prior from prevalence, else incidence, else rarity, and lists every default', async () => {
  const rows = ['a,x,0.07,0.002,rare', 'b,x,,0.0002,', 'c,x,,,Common', 'd,x,,,rare', 'e,x,,,'];
  const path = file('rates.csv', ['condition,finding,prevalence,incidence,rarity', ...rows].join('\n'));
  const { knowledge, notes } = await importKnowledge(path);
  expect(knowledge.conditions.map(({ prior }) => prior)).toEqual([0.07, 0.0002, 0.01, 0.0001, 0.001]);
  expect(knowledge.conditions.map(({ links }) => links.x)).toEqual([0.1, 0.1, 0.9, 0.1, 0.9]);
  const listed = (start) => notes.flatMap(({ text, items }) => (text.startsWith(start) ? items : [])).sort();
  expect(listed('Prior')).toEqual(['b', 'c', 'd', 'e']);
  expect(listed('Strength')).toHaveLength(5);
  expect(listed('Leak')).toEqual(['x']);
});

describe('a faulty table', () => {
  it('has all its faults listed at once, by row and column', async () => {
    const rows = [
      '',
      'gout,fever,0.1',
      'gout,Fever,0.2',
      'flu,cough,85',
      'flu,ache,01-Feb',
      'flu,,0.1',
      'flu,chill,0,85',
      'flu,rash,often',
    ];
    const error = await imported('bad.csv', ['condition,finding,strength', ...rows].join('\n')).catch((cause) => cause);
    expect(error.message.split('\n')).toEqual([
      expect.stringMatching(/bad\.csv has 6 faults:$/),
      'row 4, column "strength": gout → fever has 0.2 here but 0.1 in row 3',
      expect.stringMatching(/^row 5, column "strength": 85 is out of range/),
      expect.stringMatching(/^row 6, column "strength": .* date/),
      'row 7, column "finding": it is empty',
      expect.stringMatching(/^row 8, column 4: "85" is beyond the last heading/),
      'row 9, column "strength": "often" is not a number',
    ]);
  });

  it.each([
    ['condition,finding,strength,notes\ngout,toe pain,0,85\n', /row 2, column "strength": "0,85" was split/],
    ['condition,finding,prevalence\ngout,toe pain,"1,000"\n', /thousands or decimals/],
    ['condition,finding,strenght\ngout,toe pain,0.5\n', /row 1, column "strenght": if this is "strength"/],
    ['condition,finding,Prevalence (%)\ngout,toe pain,0.5\n', /if this is "prevalence", as a fraction/],
    ['condition,finding,leak,Leak\ngout,toe pain,0.5,0.1\n', /there twice/],
    ['condition,finding,prevalence\ngout,a,0.1\ngout,b,0.2\n', /row 3, column "prevalence": gout has 0.2 here/],
    ['condition,finding\ngout,"toe pain\nflu,fever\n', /row 2: quoted field unterminated/],
    ['condition,finding\ngout,2026-03-01\n', /row 2, column "finding": .* date/],
    ['condition,finding\n', /has no links/],
    ['', /no header row/],
    [Buffer.from('condition,finding\nMéni,x', 'latin1'), /not UTF-8/],
    ['PK\x03\x04 and no more', /not an XLSX workbook/],
  ])('is refused: %j', (text, message) => expect(imported('bad.csv', text)).rejects.toThrow(message));

  it("is refused where a workbook's cell became a date or an error", async () => {
    const date = { value: new Date('2026-02-01'), format: 'd-mmm' };
    const rows = [
      ['Title'],
      [],
      ['condition', 'finding', 'strength'],
      ['gout', 'fever', date],
      [],
      ['flu', 'fever', 0.123],
    ];
    const parts = unzipSync(await writeXlsx(rows, { sheet: 'Ours' }).toBuffer());
    const sheet = strFromU8(parts['xl/worksheets/sheet1.xml']);
    parts['xl/worksheets/sheet1.xml'] = strToU8(
      sheet.replace(/<c r="C6".*?<\/c>/, '<c r="C6" t="e"><f>1/0</f><v>#DIV/0!</v></c>'),
    );
    await expect(imported('bad.xlsx', zipSync(parts))).rejects.toThrow(
      /sheet "Ours", row 4, column "strength": .* date \(2026-02-01\).*\nsheet "Ours", row 6, column "strength"/,
    );
  });

  it('is refused if it unpacks past the limit', async () => {
    const member = gzipSync(Buffer.alloc(2 ** 20));
    await expect(imported('huge.csv.gz', Buffer.concat(Array(257).fill(member)))).rejects.toThrow(/limit of 256 MB/);
  });
});
