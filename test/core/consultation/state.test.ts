import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findingsOf } from '../../../core/consultation/findings.ts';
import { positionFor, replay } from '../../../core/consultation/state.ts';
import { smallModel } from '../../support/small-model.ts';

const note = (text) => ({ type: 'note', text });
const answer = (id, state) => ({ type: 'answer', answers: [{ id, state }] });
const record = (...incoming) =>
  incoming.reduce((events, event) => events.toSpliced(positionFor(events, event), 1, event), []);

describe('events', () => {
  const change = fc.oneof(
    fc.string().map(note),
    fc.tuple(fc.constantFrom('a', 'b'), fc.constantFrom('present', 'absent')).map(([id, state]) => answer(id, state)),
    fc.constantFrom(
      { type: 'remove', id: 'a' },
      { type: 'age', age: 40 },
      { type: 'mark', condition: 'c', mark: 'pinned' },
    ),
  );

  it('can each be undone and redone', async () => {
    await fc.assert(
      fc.property(fc.array(change), change, (before, last) => {
        expect(replay([...before, last, { type: 'undo' }]).state).toEqual(replay(before).state);
        expect(replay([...before, last, { type: 'undo' }, { type: 'redo' }])).toEqual(replay([...before, last]));
      }),
    );
  });

  it('cannot be redone after a new change', () => {
    expect(replay([note('a'), { type: 'undo' }, note('b'), { type: 'redo' }])).toMatchObject({
      state: { note: 'b' },
      canRedo: false,
    });
  });

  it('keep a run of typing as one, but not the loss of a whole note', () => {
    const events = record(note('c'), note('co'), note('cou'), note('coug'), note('cough'), note(''), note('x'));
    expect(events).toEqual([note('cough'), note('x')]);
  });
});

describe('the findings of a consultation', () => {
  const model = smallModel({
    findings: { cough: { leak: 0.01 }, fever: { leak: 0.01 }, sputum: { parent: 'cough', share: 0.4 } },
  });
  const findings = (...events) => findingsOf(model, replay(events).state);
  const stated = (...events) => findings(...events).stated.map(({ id, state }) => `${id} ${state}`);

  it('hold what was stated, never what is implied', () => {
    expect(stated(note('sputum, no fever'))).toEqual(['sputum present', 'fever absent']);
  });

  it('list a measurement once, and keep all that it decides as evidence', () => {
    const measured = smallModel({
      measures: [{ id: 'pulse', name: 'Pulse', unit: 'bpm', range: [20, 300] }],
      findings: {
        fast: { leak: 0.01, measure: { of: 'pulse', above: 100 } },
        slow: { leak: 0.01, measure: { of: 'pulse', below: 50 } },
      },
    });
    const { stated, evidence } = findingsOf(measured, replay([note('pulse 40')]).state);
    expect(stated).toMatchObject([{ id: 'slow', state: 'present', value: '40 bpm' }]);
    expect(evidence.answers).toContainEqual({ id: 'fast', state: 'absent' });
  });

  it('tell apart two findings whose names differ only in a synonym', () => {
    const twins = smallModel({ findings: { 'chest discomfort': { leak: 0.01 }, 'chest pain': { leak: 0.01 } } });
    const read = (text) => findingsOf(twins, replay([note(text)]).state).stated.map(({ id }) => id);
    expect([read('chest pain'), read('chest discomfort')]).toEqual([['chest pain'], ['chest discomfort']]);
  });

  it('keep a correction through further typing', () => {
    expect(stated(note('fever'), answer('fever', 'absent'), note('fever and cough'))).toEqual([
      'cough present',
      'fever absent',
    ]);
    expect(stated(note('fever'), { type: 'remove', id: 'fever' }, note('fever and cough'))).toEqual(['cough present']);
  });

  it('point out an answer that overrides a detail in the note', () => {
    expect(findings(note('sputum'), answer('cough', 'absent')).contradictions).toMatchObject([
      { present: { id: 'sputum' }, absent: { id: 'cough' } },
    ]);
  });

  it('merge a duration from the note with an onset given by hand', () => {
    const { evidence } = findings(note('cough 3/7'), {
      type: 'answer',
      answers: [],
      course: { finding: 'cough', sudden: true },
    });
    expect(evidence.courses).toEqual([{ finding: 'cough', days: 3, sudden: true }]);
  });
});
