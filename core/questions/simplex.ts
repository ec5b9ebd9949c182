import type { Simplex } from '../consultation/assessment.ts';
import type { Evidence } from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import type { TreeNode } from '../knowledge/tree.ts';
import { memoize } from '../memo.ts';
import type { Weights } from './weights.ts';

export const SIMPLICES: readonly Simplex[] = ['region', 'site', 'pathogeny', 'system'];

/** Each topic counts this much of the next. Below a half, the latest outweighs all before it together. */
const MEMORY = 0.2;
/** A candidate's share of the mean. With a large one, any single label would be cheaper than staying on a pair. */
const PULL = 0.1;
/** The further cost of going back, from one vertex to another that was left. It is what makes questions feel disjointed. */
const RETURN = 0.3;

/** One taxonomy, with a vertex for each label. */
export interface Taxonomy {
  readonly labels: readonly string[];
  /** The vertices that a finding or risk factor is labelled with. It lies at their centre (the paper's equation 1). */
  verticesOf(node: TreeNode): readonly number[];
}

/** The weighted mean of the recent topics' places. */
export interface Context {
  readonly point: Float64Array;
  /** The sum of their weights; 0 while there is no history. */
  readonly weight: number;
  /** The places visited, each by its vertices, oldest first. */
  readonly path: readonly (readonly number[])[];
}

export const taxonomiesOf = memoize((model: Model): Record<Simplex, Taxonomy> => {
  const { regions = {}, pathogenies = [], systems = [] } = model.knowledge.taxonomies ?? {};
  const regionsOf = (site: string): string[] => Object.keys(regions).filter((region) => regions[region].includes(site));
  return {
    region: taxonomy(Object.keys(regions), ({ entry }) => entry.site?.flatMap(regionsOf)),
    site: taxonomy([...new Set(Object.values(regions).flat())], ({ entry }) => entry.site),
    pathogeny: taxonomy(pathogenies, ({ entry }) => entry.pathogeny),
    system: taxonomy(systems, ({ entry }) => entry.system),
  };
});

function taxonomy(labels: readonly string[], labelsOf: (node: TreeNode) => readonly string[] | undefined): Taxonomy {
  // Findings with the same labels share one array, so that their cost is worked out once.
  const places = new Map<string, number[]>();
  function verticesOf(node: TreeNode): number[] {
    const own = labelsOf(node) ?? [];
    const vertices = [...labels.keys()].filter((vertex) => own.includes(labels[vertex]));
    const place = places.get(vertices.join()) ?? vertices;
    places.set(vertices.join(), place);
    return place;
  }
  return { labels, verticesOf: memoize(verticesOf) };
}

/** E(s) = (1 − Σ s²) · n / (n − 1): 1 at the barycentre and 0 at a vertex. */
export function energy(point: ArrayLike<number>): number {
  let squares = 0;
  for (let vertex = 0; vertex < point.length; vertex++) squares += point[vertex] ** 2;
  return point.length > 1 ? ((1 - squares) * point.length) / (point.length - 1) : 0;
}

export function emptyContext({ labels }: Taxonomy): Context {
  return { point: new Float64Array(labels.length), weight: 0, path: [] };
}

/** The context after one more topic. One without a label leaves it as it is. */
export function advance(context: Context, vertices: readonly number[]): Context {
  if (vertices.length === 0) return context;
  const weight = 1 + MEMORY * context.weight;
  return { point: towards(context.point, vertices, 1 / weight), weight, path: [...context.path, vertices] };
}

/**
 * The energy that it takes to draw the mean towards a topic, and more for the way back to a place that was left.
 * The first part is within ±4·PULL, so the whole is in (−1, 1).
 */
export function cost({ point, path }: Context, vertices: readonly number[]): number {
  const last = path.at(-1);
  if (!last || vertices.length === 0) return 0;
  const isVisited = path.some((place) => distance(place, vertices) === 0);
  const wayBack = isVisited ? (RETURN * distance(last, vertices)) / Math.SQRT2 : 0;
  return energy(towards(point, vertices, PULL)) - energy(point) + wayBack;
}

/** The Euclidean distance between the centres of two sets of vertices: √(1/|A| + 1/|B| − 2·|A∩B|/(|A|·|B|)). */
export function distance(a: readonly number[], b: readonly number[]): number {
  const shared = a.reduce((count, vertex) => count + Number(b.includes(vertex)), 0);
  return Math.sqrt((a.length + b.length - 2 * shared) / (a.length * b.length));
}

function towards(point: Float64Array, vertices: readonly number[], share: number): Float64Array {
  const moved = point.map((part) => part * (1 - share));
  for (const vertex of vertices) moved[vertex] += share / vertices.length;
  return moved;
}

/** What has been talked about, oldest first. */
export function topicsOf(model: Model, { answers }: Evidence): TreeNode[] {
  return answers.flatMap(({ id }) => model.observables.get(id) ?? []);
}

/** Σ w·C over the simplices (the paper's equation 2), for any next topic. */
export function semanticCost(model: Model, evidence: Evidence, weights: Weights): (topic: TreeNode) => number {
  const topics = topicsOf(model, evidence);
  const terms = SIMPLICES.filter((simplex) => weights[simplex] !== 0).map((simplex) => {
    const each = taxonomiesOf(model)[simplex];
    const context = topics.map(each.verticesOf).reduce(advance, emptyContext(each));
    const costAt = memoize((vertices: readonly number[]) => weights[simplex] * cost(context, vertices));
    return (topic: TreeNode): number => costAt(each.verticesOf(topic));
  });
  return (topic) => terms.reduce((sum, term) => sum + term(topic), 0);
}
