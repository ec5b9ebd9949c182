import * as tf from '@tensorflow/tfjs';
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { buildNetwork } from '../../../core/inference/network.ts';
import { createRandom } from '../../../core/random.ts';
import { topConditions } from '../../../core/recognition/metrics.ts';
import { Parameters } from '../../../core/recognition/parameters.ts';
import { sigmoid } from '../../../core/recognition/probability.ts';
import { THESIS_SYSTEMS, thesisSettingsSchema } from '../../../core/recognition/settings.ts';
import { toSequences } from '../../../core/recognition/thesis/encoding.ts';
import { conditionCells } from '../../../core/recognition/thesis/sequence-layers.ts';
import { createThesisNetwork, sharpeningConditions } from '../../../core/recognition/thesis/systems.ts';
import { fitTemperature } from '../../../core/recognition/thesis/temperature.ts';
import { train } from '../../../core/recognition/training.ts';
import { startBackend } from '../../../storage/recognition/backend.ts';
import { tinyDescription, tinyNetwork } from './fixtures.ts';

beforeAll(() => startBackend());

const yes = (finding) => ({ finding, present: true });
const create = (settings, network = tinyNetwork) =>
  createThesisNetwork(network, thesisSettingsSchema.parse({ units: 32, conditions: 1, ...settings }), createRandom(1));

async function trained(settings) {
  const system = create(settings);
  await train(system, {
    seed: 1,
    budget: { steps: settings.system === 'dlirrn' ? 140 : 70, minutes: Infinity },
    now: () => 0,
  });
  return system;
}

test.each([
  { system: 'morris' },
  { system: 'morris-hidden' },
  { system: 'brn', sharpen: true },
  { system: 'sdrn' },
  { system: 'rrn' },
  { system: 'rrn', cell: 'gru', padding: 'pre' },
  { system: 'dlirrn' },
])('%o learns a tiny network', async (settings) => {
  const system = await trained(settings);
  const answers = system.predict([0, 1, 2, 3].map((condition) => [yes(2 * condition), yes(2 * condition + 1), yes(8)]));
  expect(answers.map((probabilities) => topConditions(probabilities)[0])).toEqual([0, 1, 2, 3]);
  answers.forEach((probabilities, condition) => expect(probabilities[condition]).toBeGreaterThan(0.5));
});

test('the question network expects the other findings of the same condition', async () => {
  const [afterFirst, afterLast] = (await trained({ system: 'next-findings' })).predict([[yes(0)], [yes(7)]]);
  expect(topConditions(afterFirst, 3).sort()).toEqual([0, 1, 8]);
  expect(topConditions(afterLast, 3).sort()).toEqual([6, 7, 8]);
});

test.each(['post', 'pre'])('masked %s-padding leaves an answer as it is alone', (padding) => {
  const system = create({ system: 'rrn', padding });
  const [alone] = system.predict([[yes(2)]]);
  const [padded, longer] = system.predict([[yes(2)], [yes(2), yes(4), yes(8)]]);
  alone.forEach((probability, condition) => expect(padded[condition]).toBeCloseTo(probability, 6));
  expect(longer[0]).not.toBeCloseTo(alone[0], 4);
});

test("a condition's cell in the printed DLIRRN hears only its own findings", () => {
  const { answers, mask } = toSequences([[yes(2)]], 9, 'post');
  const [[outputs]] = conditionCells(new Parameters(createRandom(1)), tinyNetwork)(answers, mask).arraySync();
  expect(Array.from(outputs, (output) => output !== 0)).toEqual([false, true, false, false]);
});

test('every system trains on any small network, even where a consultation is one answer long', async () => {
  const share = fc.constantFrom(0, 0.3, 1);
  const networks = fc.array(fc.record({ prior: share, leak: share, strength: fc.constantFrom(0.3, 1) }), {
    minLength: 1,
    maxLength: 3,
  });
  const settings = fc.record({
    system: fc.constantFrom(...THESIS_SYSTEMS),
    padding: fc.constantFrom('post', 'pre'),
    sharpen: fc.boolean(),
  });
  const property = fc.asyncProperty(networks, settings, async (rows, choices) => {
    const network = buildNetwork({
      conditions: rows.map(({ prior }, at) => ({ id: `c${at}`, prior })),
      findings: rows.map(({ leak }, at) => ({ id: `f${at}`, leak })),
      links: rows.map(({ strength }, at) => ({ condition: `c${at}`, finding: `f${at}`, strength })),
    });
    const system = create({ ...choices, units: 2 }, network);
    await train(system, { seed: 1, budget: { steps: 1, minutes: Infinity }, now: () => 0 });
    const probabilities = system.predict([[], [yes(0)]]).flatMap((row) => [...row]);
    expect(probabilities.filter((value) => value > 0 && value < 1)).toHaveLength(2 * rows.length);
  });
  await fc.assert(property, { numRuns: 30 });
});

test('a network with nothing to learn, or too few conditions, is refused', () => {
  expect(() => create({ system: 'rrn' }, buildNetwork({ ...tinyDescription, links: [] }))).toThrow(/no links/);
  expect(() => create({ system: 'brn', conditions: 5 })).toThrow(/5 conditions: the network has 4/);
});

test('training leaks no tensors', async () => {
  const before = tf.memory().numTensors;
  const system = create({ system: 'dlirrn' });
  const onStep = async (_, checkpoint) => void (await checkpoint());
  await train(system, { seed: 1, budget: { steps: 3, minutes: Infinity }, now: () => 0, onStep });
  system.parameters.dispose();
  expect(tf.memory().numTensors).toBe(before);
});

test('sharpening counts down twice from all conditions to one, then ends', () => {
  const counts = [0, 0.05, 0.0999, 0.1001, 0.1999, 0.2].map((progress) => sharpeningConditions(50, progress));
  expect(counts).toEqual([50, 25, 1, 50, 1, undefined]);
});

test('temperature scaling finds by how much logits are overconfident', () => {
  const honest = [-3, -1, 0.5, 2];
  expect(
    fitTemperature(
      honest.map((logit) => 2.5 * logit),
      honest.map(sigmoid),
    ),
  ).toBeCloseTo(2.5, 2);
});
