import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { file } from '../storage/knowledge/scratch.ts';
import { semeion } from './support.ts';

it('imports a table, exports it and diagnoses with it; a failed import changes nothing', { timeout: 120_000 }, () => {
  const pack = file('clinic.sqlite');
  const table = file(
    'clinic.csv',
    'condition;finding;strength;prevalence\ngout;toe pain;0,85;0,02\nflu;fever;80%;0,05\n',
  );
  expect(semeion('knowledge', 'import', table, '--out', pack).stdout).toContain('Leak 0.001, as none is given (2)');

  const before = readFileSync(pack);
  const failed = semeion('knowledge', 'import', file('bad.csv', 'condition,finding,strength\na,b,2\n'), '--out', pack);
  expect([failed.status, failed.stdout]).toEqual([1, '']);
  expect(failed.stderr).toContain('bad.csv, row 2, column "strength"');
  expect(readFileSync(pack).equals(before)).toBe(true);

  semeion('knowledge', 'export', '--knowledge', pack, '--out', file('clinic.json'));
  expect(JSON.parse(readFileSync(file('clinic.json'), 'utf8'))).toMatchObject({
    conditions: [
      { id: 'gout', prior: 0.02 },
      { id: 'flu', prior: 0.05 },
    ],
    links: [{ condition: 'gout', finding: 'toe pain', strength: 0.85 }, { strength: 0.8 }],
  });
  const { differential } = JSON.parse(
    semeion('diagnose', 'pain in the toe', '--format', 'json', '--knowledge', pack).stdout,
  );
  expect(differential.map(({ name }) => name)).toEqual(['gout']);
});
