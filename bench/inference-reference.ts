// The exact engine against published or independent answers.
// node bench/inference-reference.ts NETWORK.json CASES.jsonl [NETWORK.json CASES.jsonl ...]
// A case is as for `semeion infer`, with `expected`: posteriors by condition id.
import { basename } from 'node:path';
import { toProblem } from '../core/inference/network.ts';
import { solve } from '../core/inference/solve.ts';
import { readNetworkFile } from '../storage/network-file.ts';
import { readCases } from './inference-cases.ts';
import { largestDifference } from './support/statistics.ts';
import { printTable } from './support/table.ts';

const paths = process.argv.slice(2);
printTable(
  Array.from({ length: paths.length / 2 }, (_, pair) => {
    const network = readNetworkFile(paths[2 * pair]);
    const errors = readCases(paths[2 * pair + 1]).flatMap(({ present, absent, expected }) => {
      if (!expected) return [];
      const { probabilities } = solve(toProblem(network, present, absent), { engine: 'exact' });
      const found = Object.keys(expected).map((id) => probabilities[network.conditionIds.indexOf(id)]);
      return [largestDifference(found, Object.values(expected))];
    });
    return { Network: basename(paths[2 * pair], '.json'), Cases: errors.length, 'Largest error': Math.max(...errors) };
  }),
);
