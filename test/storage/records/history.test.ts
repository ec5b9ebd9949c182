import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addConsultation, opened } from './support.ts';

describe('history search', () => {
  it.each([
    'lucja',
    'ŁUC ngu',
    'nguyen',
    "o'brien",
    'obrien',
    '9434765919',
    '943 476',
    'cou',
    'fever',
    'pneum',
    'J18.9',
  ])('finds a consultation by "%s"', async (text) => {
    const store = await opened();
    addConsultation(store, { note: 'sore knee' });
    const { id } = addConsultation(store, {
      patientName: 'Łucja Nguyễn-O’Brien 943 476 5919',
      note: 'cough, hot',
      findings: [{ id: 'fever', name: 'Fever', state: 'present', kind: 'history', source: 'answer' }],
      diagnosis: { name: 'Pneumonia', icd10: 'J18.9' },
    });
    expect(store.search({ text, limit: 10 }).map((found) => found.id)).toEqual([id]);
  });

  it('follows edits, and describes a consultation without a note by its present findings', async () => {
    const store = await opened();
    const snapshot = addConsultation(store, { note: 'cough' });
    expect(store.search({ text: 'cough', limit: 1 })).toHaveLength(1);
    const findings = [
      { id: 'rash', name: 'Rash', state: 'present', kind: 'history', source: 'answer' },
      { id: 'itch', name: 'Itch', state: 'absent', kind: 'history', source: 'answer' },
    ] as const;
    store.saveSnapshot({ ...snapshot, note: '', findings });
    for (const text of ['cough', 'itch', 'open']) expect(store.search({ text, limit: 1 })).toEqual([]);
    const { id, startedAt } = snapshot;
    expect(store.search({ text: 'rash', limit: 1 })).toEqual([
      { id, startedAt, status: 'open', age: 40, sex: null, patientName: '', complaint: 'Rash', diagnosis: '' },
    ]);
  });

  it('agrees with a plain scan, newest first', async () => {
    const store = await opened();
    const words = fc.array(fc.stringMatching(/^[abc]{1,5}$/), { maxLength: 3 });
    const status = fc.constantFrom('open', 'parked', 'finished');
    const all = (await fc.sample(fc.tuple(words, status), { numRuns: 60 })).map(([note, state], index) => {
      const startedAt = new Date(Date.UTC(2026, 0, (index * 37) % 61)).toISOString();
      const { id } = addConsultation(store, { note: note.join(' '), startedAt });
      store.setStatus(id, state);
      return { id, note, state, startedAt };
    });
    all.sort((a, b) => b.startedAt.localeCompare(a.startedAt));
    await fc.assert(
      fc.property(words, fc.option(status, { nil: undefined }), fc.nat(3), (query, wanted, offset) => {
        const expected = all
          .filter(({ note }) => query.every((start) => note.some((word) => word.startsWith(start))))
          .filter(({ state }) => !wanted || state === wanted)
          .slice(offset, offset + 5);
        const found = store.search({ text: query.join(' '), status: wanted, limit: 5, offset });
        expect(found.map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
      }),
    );
  });

  it('finds all the words that complete a long prefix, however many there are', async () => {
    const store = await opened();
    for (let count = 1; count <= 40; count++) {
      addConsultation(store, { note: `cough${count} cougz couf` });
      expect(store.search({ text: 'cough', limit: 99 })).toHaveLength(count);
    }
    expect(store.search({ text: 'cough1', limit: 99 })).toHaveLength(11);
  });

  it('takes any text as words, never as query syntax', async () => {
    const store = await opened();
    addConsultation(store, { note: 'cough' });
    for (const text of ['cough OR x', 'NOT cough', 'words:cough', '"x', 'NEAR(cough)', '§open']) {
      expect(store.search({ text, limit: 1 })).toEqual([]);
    }
    await fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (note) => {
        const { id } = addConsultation(store, { note });
        expect(store.search({ text: note, limit: 1 })[0].id).toBe(id);
      }),
      { numRuns: 50 },
    );
  });

  it('keeps consultations that began in the same millisecond', async () => {
    const store = await opened();
    const ids = [1, 2, 3].map(() => addConsultation(store, { startedAt: '2027-01-01T00:00:00.000Z' }).id);
    expect(store.ids()).toEqual(ids);
  });
});
