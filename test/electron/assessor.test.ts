import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Assessor } from '../../electron/features/consultation/assessor.ts';
import { evidenceOf } from '../support/small-model.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const model = {};
const caseOf = (marked, preferences = {}) => ({ evidence: evidenceOf(marked), preferences });
const listing = (id, engine = 'exact') => ({ engine, differential: [{ id }], alerts: [id] });

/** An assessor whose thread answers when the test says so. */
function setUp(estimate = () => undefined) {
  const [jobs, shown] = [[], []];
  const thread = {
    cancel: vi.fn(),
    run: (_model, _name, request, onInterim) =>
      new Promise((resolve, reject) => jobs.push({ request, onInterim, resolve, reject })),
  };
  const estimator = { estimate, forget: vi.fn() };
  return {
    estimator,
    jobs,
    shown,
    thread,
    assessor: new Assessor({ thread, estimator, onSuggestions: (each) => shown.push(each) }),
  };
}

it('shows only the latest case, in whatever order the answers come', async () => {
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }), async (order) => {
      const { assessor, jobs, shown } = setUp();
      for (const index of order.keys()) assessor.update(model, caseOf(`+f${index}`));
      for (const index of order) {
        jobs[index].onInterim({ sampled: listing(index, 'sampler') });
        jobs[index].resolve(listing(index));
        await vi.advanceTimersByTimeAsync(0);
      }
      expect(shown.map(({ phase, assessment }) => [phase, assessment.differential[0].id])).toEqual([
        ['refining', 3],
        ['final', 3],
      ]);
    }),
  );
});

it('shows the estimate while the thread is slow, and never stores it', async () => {
  const { assessor, jobs, shown } = setUp(() => ({ engine: 'recognition', differential: [{ id: 'guess' }] }));
  assessor.update(model, caseOf('+a'));
  await vi.advanceTimersByTimeAsync(31);
  expect(shown).toMatchObject([
    { phase: 'estimate', assessment: { engine: 'recognition', differential: [{ id: 'guess' }] } },
  ]);
  expect(assessor.assessment).toBeNull();
  jobs[0].resolve(listing('sure'));
  await assessor.settled();
  expect(assessor.assessment).toEqual(listing('sure'));
});

it("shows the thread's list ahead of its questions, and then has no need of an estimate", async () => {
  const estimate = vi.fn();
  const { assessor, jobs, shown } = setUp(estimate);
  assessor.update(model, caseOf('+a'));
  jobs[0].onInterim({ ranking: listing('sure') });
  await vi.advanceTimersByTimeAsync(100);
  expect(shown).toMatchObject([{ assessment: { engine: 'exact', differential: [{ id: 'sure' }], questions: [] } }]);
  expect(assessor.assessment).toBeNull();
  expect(estimate).not.toHaveBeenCalled();
});

it('makes no estimate when the thread is prompt, except to start the sampler on a large case', async () => {
  const estimate = vi.fn(() => ({ probabilities: 'start' }));
  const { assessor, jobs } = setUp(estimate);
  assessor.update(model, caseOf('+a'));
  jobs[0].resolve(listing('a'));
  await vi.advanceTimersByTimeAsync(100);
  expect(estimate).not.toHaveBeenCalled();
  assessor.update(model, caseOf(Array.from({ length: 30 }, (_, index) => `+f${index}`).join(' ')));
  expect(jobs[1].request.start).toBe('start');
});

it('measures movement from the last change of evidence, and not from the last patient', async () => {
  const { assessor, estimator, jobs, shown, thread } = setUp();
  const step = async (subject, id) => {
    assessor.update(model, subject);
    jobs.at(-1).resolve(listing(id));
    await assessor.settled();
    return shown.at(-1).before;
  };
  expect(await step(caseOf('+a'), 'one')).toEqual([]);
  expect(await step(caseOf('+a +b'), 'two')).toEqual([{ id: 'one' }]);
  expect(await step(caseOf('+a +b', { pinned: ['x'] }), 'three')).toEqual([{ id: 'one' }]);
  expect(assessor.update(model, caseOf('+a +b', { pinned: ['x'] }))).toBe(false);
  expect(thread.cancel).toHaveBeenCalledTimes(3);
  expect(estimator.forget).not.toHaveBeenCalled();
  assessor.reset();
  expect(estimator.forget).toHaveBeenCalledOnce();
  expect(await step(caseOf('+c'), 'four')).toEqual([]);
});

it('replaces the list with the reason when the thread fails', async () => {
  const { assessor, jobs, shown } = setUp();
  assessor.update(model, caseOf('+a'));
  jobs[0].reject(new Error('Impossible'));
  await assessor.settled();
  expect(shown).toMatchObject([{ assessment: null, failure: 'Impossible' }]);
});
