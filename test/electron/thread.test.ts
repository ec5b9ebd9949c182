import { Worker } from 'node:worker_threads';
import { expect, it, onTestFinished } from 'vitest';
import { assess } from '../../core/consultation/assess.ts';
import { Thread } from '../../electron/thread/thread.ts';
import { evidenceOf } from '../support/small-model.ts';
import { modelWith } from './support.ts';

const WORKER = new URL('../../electron/thread/worker.ts', import.meta.url);
const model = modelWith(0.8);
const subject = { evidence: evidenceOf('+fever'), preferences: {} };

/** The first `crashing` workers die as they start. */
function threadOf(crashing = 0) {
  const workers = [];
  onTestFinished(() => Promise.all(workers.map((worker) => worker.terminate())));
  return new Thread((options) => {
    workers.push(
      workers.length < crashing ? new Worker('process.exit(1)', { eval: true }) : new Worker(WORKER, options),
    );
    return workers.at(-1);
  });
}

it('drops cancelled jobs, passes on refusals and follows a change of knowledge', async () => {
  const thread = threadOf();
  const stale = thread.run(model, 'assess', subject);
  const search = thread.run(model, 'search', { of: 'findings', text: 'fev', limit: 5 });
  thread.cancel();
  expect(await thread.run(model, 'assess', subject)).toEqual(assess(model, subject.evidence));
  expect(await stale).toBeNull();
  expect(await search).toMatchObject([{ id: 'fever' }]);
  await expect(thread.run(model, 'explain', { ...subject, condition: 'gout' })).rejects.toThrow('no condition "gout"');
  const other = modelWith(0.2);
  expect(await thread.run(other, 'assess', subject)).toEqual(assess(other, subject.evidence));
});

it('sends ahead the very list that the assessment will have', async () => {
  const interims = [];
  const request = {
    ...subject,
    evidence: evidenceOf('+fever +cough'),
    preferences: { dismissed: [model.conditions[0].id] },
  };
  const { engine, differential } = await threadOf().run(model, 'assess', request, (each) => interims.push(each));
  expect(differential).toHaveLength(1);
  expect(interims).toEqual([{ ranking: { engine, differential } }]);
});

it('runs a job again after a crash', async () => {
  expect(await threadOf(1).run(model, 'assess', subject)).toEqual(assess(model, subject.evidence));
});

it('gives up on a job that crashes twice, and goes on with the next', async () => {
  const thread = threadOf(2);
  const [first, second] = [thread.run(model, 'assess', subject), thread.run(model, 'assess', subject)];
  await expect(first).rejects.toThrow('could not work this out');
  expect(await second).toMatchObject({ engine: 'exact' });
});
