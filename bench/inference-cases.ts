import { basename } from 'node:path';
import type { Network } from '../core/inference/network.ts';
import { type SimulatedPatient, simulateCase } from '../core/inference/simulate-patient.ts';
import { flatNetwork } from '../core/knowledge/flat-network.ts';
import type { Random } from '../core/random.ts';
import { loadBundledModel } from '../storage/knowledge/bundled.ts';
import { readNetworkFile } from '../storage/network-file.ts';

const ABSENT = 10;

/** The network files, by their names, and then the bundled knowledge as a flat network. */
export function namedNetworks(paths: readonly string[]): [string, Network][] {
  return [
    ...paths.map((path): [string, Network] => [basename(path, '.json'), readNetworkFile(path)]),
    ['bundled', flatNetwork(loadBundledModel(), { age: null, sex: null })],
  ];
}

/**
 * Cases whose present findings all come from the patient's conditions. Findings that only leak share few conditions, so
 * they would flatter the exact engine.
 */
export function drawCases(network: Network, random: Random, presentCount: number, count: number): SimulatedPatient[] {
  const leakless = { ...network, findings: network.findings.map((causes) => ({ ...causes, leak: 0 })) };
  return Array.from({ length: count }, () => simulateCase(leakless, random, presentCount, ABSENT));
}
