import type { Simplex } from '../consultation/assessment.ts';
import type { Evidence } from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import { advance, emptyContext, energy, taxonomiesOf, topicsOf } from './simplex.ts';

export interface Place {
  readonly x: number;
  readonly y: number;
}

export interface PathPoint extends Place {
  /** The finding or risk factor that led here. */
  readonly name: string;
  /** On the whole simplex, from 0 (one topic) to 1 (all topics evenly). */
  readonly energy: number;
}

/**
 * A consultation's path on an equilateral triangle, centred on (0, 0), with its corners at distance 1 and y pointing
 * down. The triangle's energy at (x, y) is 1 − x² − y², so a radial gradient draws it.
 */
export interface SimplexPath {
  readonly simplex: Simplex;
  /** The three labels visited most; if there are more, the last corner stands for all the others. None without a path. */
  readonly corners: readonly (Place & { readonly label: string })[];
  /** The mean of the recent topics after each labelled answer, oldest first. */
  readonly points: readonly PathPoint[];
}

const CORNERS: readonly Place[] = [
  { x: 0, y: -1 },
  { x: Math.sqrt(3) / 2, y: 0.5 },
  { x: -Math.sqrt(3) / 2, y: 0.5 },
];
const LAST = CORNERS.length - 1;

export function simplexPath(model: Model, evidence: Evidence, simplex: Simplex): SimplexPath {
  const taxonomy = taxonomiesOf(model)[simplex];
  const topics = topicsOf(model, evidence).filter((topic) => taxonomy.verticesOf(topic).length > 0);
  if (topics.length === 0) return { simplex, corners: [], points: [] };

  const visits = new Float64Array(taxonomy.labels.length);
  for (const vertices of topics.map(taxonomy.verticesOf)) {
    for (const vertex of vertices) visits[vertex] += 1 / vertices.length;
  }
  const visited = [...visits.keys()].filter((vertex) => visits[vertex] > 0).sort((a, b) => visits[b] - visits[a]);
  const labelOf = (corner: number): string =>
    corner >= visited.length || (corner === LAST && visited.length > CORNERS.length)
      ? 'other'
      : taxonomy.labels[visited[corner]].replaceAll('-', ' ');

  let context = emptyContext(taxonomy);
  const points = topics.map((topic): PathPoint => {
    context = advance(context, taxonomy.verticesOf(topic));
    const along = (axis: keyof Place): number =>
      visited.reduce((sum, vertex, rank) => sum + context.point[vertex] * CORNERS[Math.min(rank, LAST)][axis], 0);
    return { name: topic.entry.name, x: along('x'), y: along('y'), energy: energy(context.point) };
  });
  return { simplex, corners: CORNERS.map((place, corner) => ({ ...place, label: labelOf(corner) })), points };
}
