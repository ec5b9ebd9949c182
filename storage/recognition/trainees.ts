import { hash } from 'node:crypto';
import type { Network } from '../../core/inference/network.ts';
import { createRandom } from '../../core/random.ts';
import type { ThesisSettings } from '../../core/recognition/settings.ts';
import { distillation } from '../../core/recognition/shared-cell/distillation.ts';
import { exampleSeries } from '../../core/recognition/shared-cell/examples.ts';
import { createThesisNetwork, type ThesisNetwork } from '../../core/recognition/thesis/systems.ts';
import type { Trainee } from './train-to-folder.ts';

/** The shipped kind of network, which learns from synthetic networks and then serves any. */
export function sharedCellTrainee(examples: number, seed: number): Trainee {
  const learner = distillation(createRandom(seed), exampleSeries(seed), examples);
  return { ...learner, description: { system: 'shared-cell', examples } };
}

/** One of the thesis's systems, whose weights hold for this network alone. */
export function thesisTrainee(network: Network, settings: ThesisSettings, seed: number): ThesisNetwork & Trainee {
  const learner = createThesisNetwork(network, settings, createRandom(seed));
  return {
    ...learner,
    description: { ...settings, network: fingerprint([network.priors, network.findings]) },
    temperature: () => learner.calibrate(createRandom(-seed)),
  };
}

export function fingerprint(content: unknown): string {
  return hash('sha256', JSON.stringify(content)).slice(0, 16);
}
