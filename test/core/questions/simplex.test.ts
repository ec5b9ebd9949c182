import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { simplexPath } from '../../../core/questions/simplex-path.ts';
import { advance, cost, emptyContext, energy, taxonomiesOf, topicsOf } from '../../../core/questions/simplex.ts';
import { evidenceOf, smallModel } from '../../support/small-model.ts';
import { clinic, findings, ids } from './clinic.ts';

const after = (size, topics) => topics.reduce(advance, emptyContext({ labels: new Array(size).fill('') }));
const [A, B, C] = [[0], [1], [2]];

it('has energy 0 at a vertex and 1 at the barycentre', () => {
  expect([energy([0, 1, 0]), energy([0.25, 0.25, 0.25, 0.25]), energy([0.5, 0.5, 0]), energy([1])]).toEqual([
    0, 1, 0.75, 0,
  ]);
});

it('keeps the context on the simplex and the cost within (−1, 1)', async () => {
  const walks = fc.integer({ min: 1, max: 6 }).chain((size) => {
    const topic = fc.uniqueArray(fc.nat(size - 1), { minLength: 1 });
    return fc.tuple(fc.constant(size), fc.array(topic, { minLength: 1 }), topic);
  });
  await fc.assert(
    fc.property(walks, ([size, topics, next]) => {
      const context = after(size, topics);
      expect(context.point.reduce((sum, share) => sum + share)).toBeCloseTo(1, 12);
      for (const isMinor of [false, true]) expect(Math.abs(cost(context, next, isMinor))).toBeLessThan(1);
    }),
  );
});

it('costs nothing without a history, or to stay put', () => {
  expect([cost(after(3, []), A), cost(after(3, [A, []]), A)]).toEqual([0, 0]);
});

it('prices a topic without a label, and a minor question on the same topic, as a new topic', () => {
  const context = after(3, [A]);
  expect([cost(context, []), cost(context, A, true)]).toEqual([cost(context, B), cost(context, B)]);
});

it("takes a note's first complaint for its topic, and every later answer", () => {
  const evidence = evidenceOf('+smoker -fever +cough -sneezing +ankle -itch', { noted: 5 });
  expect(ids(topicsOf(clinic, evidence))).toEqual(['cough', 'itch']);
});

it('charges for a step towards the barycentre, and pays for one away from it', () => {
  expect(cost(after(3, [A]), [0, 1, 2])).toBeGreaterThan(0);
  expect(cost(after(3, [A, B]), B)).toBeLessThan(0);
});

it('after A, A, A, B prefers to stay, then to move on, and last to go back', () => {
  const [stay, on, back] = [B, C, A].map((topic) => cost(after(3, [A, A, A, B]), topic));
  expect(stay).toBeLessThan(on);
  expect(on).toBeLessThan(back);
});

it('prefers staying on a pair of labels to any other label', () => {
  const context = after(3, [[0, 1]]);
  expect(cost(context, [0, 1])).toBeLessThan(cost(context, C));
});

it("derives coarse regions from sites, and gives a detail its parent's labels", () => {
  const { region } = taxonomiesOf(clinic);
  expect(region.verticesOf(clinic.findings.get('rusty')).map((vertex) => region.labels[vertex])).toEqual(['chest']);
});

it('draws a path whose energy is 1 − x² − y²', () => {
  const { corners, points } = simplexPath(clinic, evidenceOf('+cough -fever -wheeze -sneezing +ankle'), 'site');
  expect(corners.map(({ label }) => label)).toEqual(['lungs', 'nose', 'foot']);
  expect(points.map(({ name }) => name)).toEqual(['cough', 'wheeze', 'sneezing', 'ankle']);
  expect(points[0]).toMatchObject({ x: corners[0].x, y: corners[0].y });
  for (const point of points) expect(point.energy).toBeCloseTo(1 - point.x ** 2 - point.y ** 2, 12);
});

it('has no path for knowledge without labels', () => {
  expect(simplexPath(smallModel({ findings }), evidenceOf('+cough'), 'site')).toMatchObject({
    corners: [],
    points: [],
  });
});
