import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Network } from '../../core/inference/network.ts';
import { type ThesisSettings, thesisSettingsSchema, type ThesisSystem } from '../../core/recognition/settings.ts';
import type { ThesisNetwork } from '../../core/recognition/thesis/systems.ts';
import { startBackend } from '../../storage/recognition/backend.ts';
import { CARD_FILE, type ModelCard, readCard, readWeights } from '../../storage/recognition/model-files.ts';
import { fingerprint, thesisTrainee } from '../../storage/recognition/trainees.ts';
import { trainToFolder } from '../../storage/recognition/train-to-folder.ts';

export interface Workshop {
  readonly folder: string;
  /** CPU minutes for an RRN. The other systems learn sooner and get a share of it. */
  readonly minutes: number;
}

const SEED = 1;
const SHARES: Record<ThesisSystem, number> = {
  morris: 0.1,
  'morris-hidden': 0.1,
  brn: 0.1,
  sdrn: 0.1,
  rrn: 1,
  dlirrn: 0.5,
  'next-findings': 1,
};

/** Trains a system, or reads it from the folder if an earlier run has. */
export async function trained(
  network: Network,
  choices: Partial<ThesisSettings>,
  workshop: Workshop,
): Promise<{ system: ThesisNetwork; card: ModelCard }> {
  const backend = await startBackend();
  const settings = thesisSettingsSchema.parse(choices);
  const system = thesisTrainee(network, settings, SEED);
  const budget = { steps: Infinity, minutes: workshop.minutes * SHARES[settings.system] };
  const folder = join(workshop.folder, `${settings.system}-${fingerprint([system.description, budget])}`);
  if (existsSync(join(folder, CARD_FILE))) {
    system.parameters.restore(readWeights(folder));
    return { system, card: readCard(folder) };
  }
  console.error(`Training ${JSON.stringify(choices)} on ${network.priors.length} conditions`);
  return { system, card: await trainToFolder(system, { folder, seed: SEED, budget, backend, resume: true }) };
}
