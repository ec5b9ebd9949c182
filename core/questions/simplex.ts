import type { Simplex } from '../consultation/assessment.ts';
import type { Evidence } from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import type { TreeNode } from '../knowledge/tree.ts';
import { memoize } from '../memo.ts';
import type { Weights } from './weights.ts';

export const SIMPLICES: readonly Simplex[] = ['region', 'site', 'pathogeny', 'system'];

/** Each topic counts this much of the next. Below a half, the latest outweighs all before it together. */
const MEMORY = 0.2;
/** The shares of the cost for leaving a topic and for going back to one. They sum to less than 1. */
const LEAVING = 0.75;
const RETURNING = 0.24;
/** In bits. A question worth less has no claim to go first for being on topic, or every topic would be run dry. */
const MINOR_WORTH = 0.1;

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
 * s·s − s·v, for the mean s and a topic at v. It is in proportion to the slope of the energy from s towards v, so it is
 * positive towards the barycentre. A topic without a label counts as unrelated.
 */
function climb({ point }: Context, vertices: readonly number[]): number {
  const shared = vertices.reduce((sum, vertex) => sum + point[vertex] / vertices.length, 0);
  return point.reduce((sum, part) => sum + part ** 2, 0) - shared;
}

/** How much further a topic is from here than from the nearest place on the path: 1 to go back to a vertex that was left. */
function detour({ path }: Context, vertices: readonly number[]): number {
  if (path.length === 0 || vertices.length === 0) return 0;
  const distances = path.map((place) => distance(place, vertices));
  return (distances[path.length - 1] - Math.min(...distances)) / Math.SQRT2;
}

/** The paper's C, in (−1, 1). */
export function cost(context: Context, vertices: readonly number[], isMinor = false): number {
  return LEAVING * climb(context, isMinor ? [] : vertices) + RETURNING * detour(context, vertices);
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

/** What has been talked about, oldest first. A note is no conversation, so its first complaint stands for it. */
export function topicsOf(model: Model, { answers, noted = 0 }: Evidence): TreeNode[] {
  const complaint = answers.slice(0, noted).find(({ id, state }) => state === 'present' && model.findings.has(id));
  return [...(complaint ? [complaint] : []), ...answers.slice(noted)].flatMap(
    ({ id }) => model.observables.get(id) ?? [],
  );
}

export interface SemanticCost {
  /** Σ w·C over the simplices (the paper's equation 2), for a next question of this worth. */
  of(topic: TreeNode, worth: number): number;
  /** The least worth for which it pays to go back to a topic. */
  toReopen(topic: TreeNode): number;
}

export function semanticCost(model: Model, evidence: Evidence, weights: Weights): SemanticCost {
  const topics = topicsOf(model, evidence);
  const terms = SIMPLICES.filter((simplex) => weights[simplex] !== 0).map((simplex) => {
    const each = taxonomiesOf(model)[simplex];
    const context = topics.map(each.verticesOf).reduce(advance, emptyContext(each));
    const costsAt = memoize((vertices: readonly number[]) => ({
      major: cost(context, vertices),
      minor: cost(context, vertices, true),
      detour: detour(context, vertices),
    }));
    return { weight: weights[simplex], costsOf: (topic: TreeNode) => costsAt(each.verticesOf(topic)) };
  });
  const total = (topic: TreeNode, part: 'major' | 'minor' | 'detour'): number =>
    terms.reduce((sum, { weight, costsOf }) => sum + weight * costsOf(topic)[part], 0);
  return {
    of: (topic, worth) => total(topic, worth < MINOR_WORTH ? 'minor' : 'major'),
    toReopen: (topic) => MINOR_WORTH * Math.min(1, total(topic, 'detour')),
  };
}
