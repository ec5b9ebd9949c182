import { basename } from 'node:path';
import { z } from 'zod';
import type { Network } from '../core/inference/network.ts';
import { flatNetwork } from '../core/knowledge/flat-network.ts';
import { type Random, randomIndex, shuffled, weightedIndex } from '../core/random.ts';
import { readJsonLines } from '../storage/json-files.ts';
import { loadBundledModel } from '../storage/knowledge/bundled.ts';
import { readNetworkFile } from '../storage/network-file.ts';

const ABSENT = 10;

/** A drawn patient gets conditions until they have this many findings for each one that is to be present. */
const LINKED_PER_PRESENT = 1.5;

const ids = z.array(z.string());
const caseSchema = z.object({ present: ids, absent: ids, expected: z.record(z.string(), z.number()).optional() });

/** As for `semeion infer`. `expected` holds known posteriors by condition id. */
export type Case = z.infer<typeof caseSchema>;

export function readCases(path: string): Case[] {
  return readJsonLines(path, caseSchema).map(({ value }) => value);
}

/** The network files, by their names, and then the bundled knowledge as a flat network. */
export function namedNetworks(paths: readonly string[]): [string, Network][] {
  return [
    ...paths.map((path): [string, Network] => [basename(path, '.json'), readNetworkFile(path)]),
    ['bundled', flatNetwork(loadBundledModel(), { age: null, sex: null })],
  ];
}

/**
 * Cases whose present findings all belong to a few conditions, rare ones as often as common ones. These are the hard
 * ones: findings that only leak, or that come from many conditions, share few causes and would flatter the exact engine.
 */
export function drawCases(network: Network, random: Random, presentCount: number, count: number): Case[] {
  const { findings } = network;
  return Array.from({ length: count }, () => {
    const given = new Set<number>();
    let weights = new Float64Array(findings.length);
    while (weights.filter(Boolean).length < LINKED_PER_PRESENT * presentCount && given.size < network.priors.length) {
      given.add(randomIndex(random, network.priors.length));
      weights = chancesOfLinked(network, given);
    }
    const present = Array.from({ length: presentCount }, () => {
      const finding = weightedIndex(random, weights);
      weights[finding] = 0;
      return findings[finding].id;
    });
    const others = findings.map(({ id }) => id).filter((id) => !present.includes(id));
    return { present, absent: shuffled(random, others).slice(0, ABSENT) };
  });
}

/** The chance of each finding that is linked to a given condition, with the others at their priors. The rest get 0. */
function chancesOfLinked({ findings, priors }: Network, given: ReadonlySet<number>): Float64Array<ArrayBuffer> {
  return Float64Array.from(findings, ({ conditions, strengths }) => {
    if (!conditions.some((condition) => given.has(condition))) return 0;
    const chanceOf = (condition: number): number => (given.has(condition) ? 1 : priors[condition]);
    return 1 - conditions.reduce((spared, condition, link) => spared * (1 - chanceOf(condition) * strengths[link]), 1);
  });
}
