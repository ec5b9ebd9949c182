import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { search } from '../../../core/knowledge/search.ts';
import { smallModel } from '../../support/small-model.ts';

const model = smallModel({
  conditions: {
    meniere: { name: "Ménière's disease", icd10: 'H81.0' },
    pe: { name: 'Pulmonary embolism', synonyms: ['PE'] },
    pericarditis: { name: 'Pericarditis' },
  },
  findings: {
    'chest-pain-central': { name: 'Central chest pain' },
    'chest-pain': { name: 'Chest pain' },
    dysphagia: { name: 'Dysphagia', synonyms: ['trouble swallowing', 'food sticks'] },
    dysphasia: { name: 'Dysphasia' },
  },
  riskFactors: { smoker: { name: 'Smoker' } },
});
const ids = (of, text) => search(model, of, text, 5).map(({ id }) => id);

it('finds by name, prefix, synonym and code, the closest first', () => {
  expect(ids('findings', 'chest pa')).toEqual(['chest-pain', 'chest-pain-central']);
  expect(ids('findings', 'smok')).toEqual(['smoker']);
  expect(ids('conditions', 'pe')).toEqual(['pe', 'pericarditis']);
  expect(ids('conditions', 'menieres')).toEqual(['meniere']);
  expect(ids('conditions', 'h81.0')).toEqual(['meniere']);
  expect(search(model, 'findings', 'swallow', 5)).toMatchObject([{ name: 'Dysphagia', synonym: 'trouble swallowing' }]);
});

it('does not join the words of two synonyms', () => {
  expect(ids('findings', 'food trouble')).toEqual([]);
});

it('guesses at a misspelling only when nothing matches as typed', () => {
  expect(ids('findings', 'dysphagia')).toEqual(['dysphagia']);
  expect(ids('conditions', 'pulmonery embolsm')).toEqual(['pe']);
});

it('lists everything by name for no words', () => {
  expect(ids('conditions', ' ')).toEqual(['meniere', 'pericarditis', 'pe']);
});

it('takes any text, and keeps to the limit', async () => {
  await fc.assert(fc.property(fc.string({ unit: 'binary' }), (text) => search(model, 'findings', text, 2).length <= 2));
});
