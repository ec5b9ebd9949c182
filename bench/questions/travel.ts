import { distance } from '../../core/questions/simplex.ts';

type Vertices = readonly number[];

/** How much longer a path is than the oracle's: the shortest from the same start through the same places. */
export function excessTravel(topics: readonly Vertices[]): number {
  const path = topics.filter((vertices) => vertices.length > 0);
  const travelled = path.slice(1).reduce((sum, place, step) => sum + distance(path[step], place), 0);
  if (travelled === 0) return 0;
  const places = path.filter((place, step) => path.findIndex((other) => distance(place, other) === 0) === step);
  return Math.max(0, travelled / shortestPath(places) - 1);
}

/** Held and Karp's table: the shortest way through each subset of the places that ends at each of them. */
function shortestPath([start, ...places]: readonly Vertices[]): number {
  const count = places.length;
  const between = places.map((from) => places.map((to) => distance(from, to)));
  const table = new Float64Array(count << count).fill(Infinity);
  places.forEach((place, end) => (table[(count << end) + end] = distance(start, place)));
  for (let subset = 1; subset < 1 << count; subset++) {
    for (let end = 0; end < count; end++) {
      for (let next = 0; next < count; next++) {
        const entry = (subset | (1 << next)) * count + next;
        if (!(subset & (1 << next)))
          table[entry] = Math.min(table[entry], table[subset * count + end] + between[end][next]);
      }
    }
  }
  return Math.min(...table.subarray(-count));
}
