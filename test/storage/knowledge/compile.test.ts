import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { afterAll, describe, expect, it } from 'vitest';
import { completenessFaults } from '../../../core/knowledge/checks/completeness.ts';
import { presentationFaults, priorFaults, twinFaults } from '../../../core/knowledge/checks/plausibility.ts';
import { wordingFaults } from '../../../core/knowledge/checks/wordings.ts';
import { compileSources } from '../../../storage/knowledge/compile.ts';
import { readPack, writePack } from '../../../storage/knowledge/pack.ts';

const folder = mkdtempSync(join(tmpdir(), 'semeion-sources-'));
afterAll(() => rmSync(folder, { recursive: true }));

const labels = 'ask: Well?, site: [lungs], system: [respiratory]';
const common = 'icd10: J00, urgency: routine, age: { 0: 1 }, duration: { days: 100 }, confirm: Look.';
const SOUND = {
  'model.yaml': 'about: { name: Test, version: "1", origin: Test, notice: For tests. }',
  'taxonomies.yaml': 'regions: { chest: [lungs] }\npathogenies: []\nsystems: [respiratory]',
  'findings/a.yaml': `cough: { name: Cough, leak: 0.01, ${labels} }\ndry: { name: Dry cough, parent: cough, share: 0.4, ask: Dry? }\nfever: { name: Fever, leak: 0.01, ${labels} }`,
  'conditions/a.yaml': `cold: { name: Cold, incidence: 100000, ${common}, links: { cough: 0.6, dry: 0.3 } }\nflu: { name: Flu, incidence: 100000, ${common}, links: { fever: 0.9 } }`,
  'findings/b.yaml': '',
  'conditions/b.yaml': '',
};
const CHECKS = [
  (model) => completenessFaults(model, new Set(['J00', 'J18', 'J18.9'])),
  wordingFaults,
  twinFaults,
  priorFaults,
  presentationFaults,
];

function compile(changes = {}) {
  for (const [name, text] of Object.entries({ ...SOUND, ...changes })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return compileSources(folder, CHECKS);
}

const condition = (lines, id = 'other') =>
  `${id}:\n  name: ${id}\n  incidence: 1\n${common.replace(/(^|, )(?=icd10|urgency|age|duration|confirm)/g, '\n  ').slice(1)}\n  ${lines}\n`;

describe('checking sources', () => {
  it('passes sound ones', () => expect(compile().errors).toEqual([]));

  it.each([
    [
      'an unknown finding',
      { 'conditions/b.yaml': condition('links:\n    fever: 0.5\n    couhg: 0.5') },
      /conditions.b\.yaml:11: .*unknown finding "couhg"/,
    ],
    [
      'a repeated id',
      { 'conditions/b.yaml': `\n${condition('links: {}', 'flu')}` },
      /b\.yaml:2: .*already used at .*a\.yaml:2/,
    ],
    ['a repeated link', { 'conditions/b.yaml': condition('links: { fever: 0.5, fever: 0.2 }') }, /b\.yaml:9: .*unique/],
    [
      'a number out of range',
      { 'conditions/b.yaml': condition('links: { fever: 85 }') },
      /b\.yaml:9: other\.links\.fever/,
    ],
    [
      'a strength that rules out',
      { 'conditions/b.yaml': condition('links: { fever: 1, dry: 0.9 }') },
      /b\.yaml:9: .*at most 0.95/,
    ],
    [
      'a child likelier than its parent',
      { 'conditions/b.yaml': condition('links: { cough: 0.2, dry: 0.5 }') },
      /b\.yaml:9: .*likelier than its parent/,
    ],
    ['a misspelt field', { 'conditions/b.yaml': condition('link: {}') }, /b\.yaml:1: .*"link"/],
    [
      'a code that is too general',
      { 'conditions/b.yaml': condition('links: { dry: 0.5, fever: 0.5 }').replace('J00', 'J18') },
      /b\.yaml:4: .*subdivisions/,
    ],
    ['twins', { 'conditions/b.yaml': condition('links: { fever: 0.85 }') }, /b\.yaml:1: .*apart from "flu"/],
    [
      'a synonym claimed twice',
      { 'findings/b.yaml': `hack:\n  name: Hack\n  leak: 0.1\n  synonyms: [coughs dry]` },
      /b\.yaml:4: .*claimed by "dry"/,
    ],
    [
      'a finding with no link',
      { 'findings/b.yaml': `\n\nitch: { name: Itch, leak: 0.1, ${labels} }` },
      /b\.yaml:3: itch: no condition/,
    ],
    [
      'a cycle of parents',
      { 'findings/b.yaml': 'a: { name: A, parent: b }\nb: { name: B, parent: a }' },
      /b\.yaml:1: .*no root/,
    ],
    [
      'a link for the other sex',
      {
        'findings/b.yaml': 'x: { name: X, leak: 0.1, sex: male }',
        'conditions/b.yaml': condition('female: 1\n  links: { x: 0.5 }'),
      },
      /b\.yaml:10: .*another sex or age/,
    ],
    [
      'priors that do not add up',
      { 'conditions/a.yaml': SOUND['conditions/a.yaml'].replaceAll('100000', '100') },
      /model\.yaml:\d+: .*add up to 0\.00/,
    ],
    ['broken YAML', { 'findings/b.yaml': 'a: { name: A\nb: [' }, /b\.yaml:2: /],
  ])('names the file and line of %s', (_, changes, message) => {
    expect(compile(changes).errors.join('\n')).toMatch(message);
  });

  it('finds a condition that its own presentation cannot reach', () => {
    const rivals = ['a', 'b', 'c'].map((id) =>
      condition('links: { fever: 0.9, dry: 0.9 }', id).replace('incidence: 1', 'incidence: 900'),
    );
    const { errors } = compile({
      'conditions/b.yaml': condition('links: { fever: 0.6, cough: 0.6 }') + rivals.join(''),
    });
    expect(errors.join('\n')).toMatch(/b\.yaml:1: other: its typical presentation/);
  });
});

describe('a pack', () => {
  const path = join(folder, 'pack.sqlite');
  const written = () => {
    const { knowledge } = compile().model;
    return { knowledge, checksum: writePack(path, knowledge) };
  };
  const change = (statement) => new Database(path).exec(statement).close();

  it('holds the sources whole', () => {
    const expected = written();
    expect(readPack(path)).toEqual(expected);
  });

  it.each([
    [
      'changed',
      () => change("UPDATE conditions SET entry = replace(entry, '0.9', '0.1')"),
      /does not match its checksum/,
    ],
    ['newer', () => change('PRAGMA user_version = 99'), /newer version/],
    ['cut short', () => writeFileSync(path, readFileSync(path).subarray(0, 9000)), /damaged/],
    ['something else', () => writeFileSync(path, 'condition,finding\n'.repeat(50)), /not a knowledge pack/],
    ['missing', () => rmSync(path), /Cannot read .*pack\.sqlite: no such file/],
  ])('is refused when it is %s', (_, damage, message) => {
    written();
    damage();
    expect(() => readPack(path)).toThrow(message);
  });
});
