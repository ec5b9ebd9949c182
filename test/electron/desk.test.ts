import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { textReport } from '../../core/report/text.ts';
import { Desk } from '../../electron/features/consultation/desk.ts';
import { followUpEvents } from '../../electron/features/consultation/follow-up.ts';
import { jobs } from '../../electron/thread/jobs.ts';
import { opened, setClock } from '../storage/records/support.ts';
import { modelWith } from './support.ts';

const thread = {
  cancel() {},
  run: async (model, name, request) => jobs[name]({ model, isCancelled: () => false, onInterim() {} }, request),
};

async function setUp() {
  const world = { records: await opened(), model: modelWith(0.8) };
  const newDesk = () =>
    new Desk({
      thread,
      sideThread: thread,
      records: () => world.records,
      author: () => 'Dr Test',
      knowledge: () => ({ model: world.model, checksum: '0' }),
      estimator: { estimate() {}, forget() {} },
      weights: () => undefined,
      appVersion: '1',
      notify: { onSuggestions() {}, onChange() {}, onFailure() {} },
    });
  const desk = newDesk();
  return { world, newDesk, desk, id: desk.current().view.id };
}

const note = (text) => ({ type: 'note', text });

it('stores nothing until something is entered', async () => {
  const { world, desk, id } = await setUp();
  desk.record(id, { type: 'undo' });
  await expect(desk.snapshotOf(id)).rejects.toThrow('Nothing has been entered');
  await desk.start('finished');
  expect(world.records.search({ limit: 5 })).toEqual([]);
});

it('shows after a restart exactly what it showed before', async () => {
  const { newDesk, desk } = await setUp();
  const finding = fc.constantFrom('fever', 'cough');
  const event = fc.oneof(
    fc.constantFrom('', 'f', 'fever', 'no cough, fever 3/7').map(note),
    fc
      .record({ id: finding, state: fc.constantFrom('present', 'absent') })
      .map((answer) => ({ type: 'answer', answers: [{ ...answer }] })),
    finding.map((id) => ({ type: 'remove', id })),
    fc.integer({ min: 1, max: 90 }).map((age) => ({ type: 'age', age })),
    fc.constantFrom({ type: 'undo' }, { type: 'redo' }, { type: 'diagnosis', diagnosis: { name: 'x' } }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(event, { maxLength: 8 }), async (events) => {
      const { id } = (await desk.start('finished')).view;
      const view = [note('cough'), ...events].map((each) => desk.record(id, each)).at(-1);
      const restarted = newDesk();
      expect({ ...restarted.current().view, revision: 0 }).toEqual({ ...view, revision: 0 });
      restarted.close();
    }),
    { numRuns: 25 },
  );
});

it('does not show an answer that could not be saved', async () => {
  const { world, desk, id } = await setUp();
  desk.record(id, note('cough'));
  vi.spyOn(world.records, 'saveEvent').mockImplementationOnce(() => {
    throw new InputError('The disk is full');
  });
  expect(() => desk.record(id, { type: 'answer', answers: [{ id: 'fever', state: 'present' }] })).toThrow('full');
  expect(desk.current().view.stated.map(({ id }) => id)).toEqual(['cough']);
});

it('refuses an event meant for the last patient', async () => {
  const { desk, id } = await setUp();
  desk.record(id, note('cough'));
  const { view, suggestions } = await desk.start('finished');
  expect(() => desk.record(id, note('cough and fever'))).toThrow('no longer open');
  expect([view.state.note, view.stated, suggestions.assessment]).toEqual(['', [], null]);
});

it('keeps a finished consultation as it was shown, until the GP amends it', async () => {
  const { world, desk, id } = await setUp();
  desk.record(id, note('fever'));
  await desk.start('finished');
  const shown = await desk.snapshotOf(id);
  expect(shown.assessment.differential[0].id).toBe('flu');

  world.model = modelWith(0.1);
  await desk.open(id);
  expect(await desk.snapshotOf(id)).toEqual(shown);
  await desk.start('parked');
  expect(world.records.load(id)).toMatchObject({ status: 'finished', snapshot: shown });

  await desk.open(id);
  desk.record(id, { type: 'plan', text: 'Rest' });
  await desk.start('finished');
  expect((await desk.snapshotOf(id)).assessment.differential[0].id).toBe('cold');
});

it('undoes typing a burst at a time', async () => {
  const { desk, id } = await setUp();
  setClock('2026-01-01T09:00:00Z');
  for (const text of ['c', 'co']) desk.record(id, note(text));
  setClock('2026-01-01T09:00:10Z');
  for (const text of ['cou', 'coug', 'cough']) desk.record(id, note(text));
  expect(desk.record(id, { type: 'undo' }).state.note).toBe('co');
});

it('ages the patient for a follow-up', () => {
  const ageAfter = (age, days) =>
    followUpEvents({ age, startedAt: new Date(0).toISOString() }, days * 86_400_000)[1].age;
  expect([ageAfter(24, 7), ageAfter(24, 740), ageAfter(null, 7), ageAfter(120, 999)]).toEqual([24, 26, null, 120]);
  expect(ageAfter(0.2, 36.525)).toBeCloseTo(0.3);
});

it('reports a time course that was answered, and never one inferred from the note', async () => {
  const { desk, id } = await setUp();
  const history = async () => /present: (.*)/.exec(textReport(await desk.snapshotOf(id), {}))[1];
  expect(desk.record(id, note('cough and fever since this morning')).stated[0].course.days).toBeLessThan(1);
  expect(await history()).toBe('cough; fever');
  desk.record(id, { type: 'answer', answers: [], course: { finding: 'cough', sudden: true } });
  expect(await history()).toBe('cough (sudden onset); fever');
});
