import { z } from 'zod';
import { atPlace } from '../core/errors.ts';
import { buildNetwork, type Network } from '../core/inference/network.ts';
import { readJsonFile } from './json-files.ts';

const id = z.string().min(1);
const probability = z.number().min(0).max(1);

export const networkSchema = z.object({
  conditions: z.array(z.object({ id, prior: probability })),
  findings: z.array(z.object({ id, leak: probability })),
  links: z.array(z.object({ condition: id, finding: id, strength: probability })),
});

export function readNetworkFile(path: string): Network {
  const description = readJsonFile(path, networkSchema);
  return atPlace(path, () => buildNetwork(description));
}
