import * as tf from '@tensorflow/tfjs';
import { InputError } from '../../errors.ts';
import type { Network } from '../../inference/network.ts';
import type { Random } from '../../random.ts';
import {
  type Answer,
  MORRIS_PRIOR_FLOOR,
  sampleConsultation,
  type SampledConsultation,
  type Sampling,
} from '../consultations.ts';
import { GRU, LSTM } from '../layers.ts';
import { Parameters } from '../parameters.ts';
import type { ThesisSettings, ThesisSystem } from '../settings.ts';
import type { Learner } from '../training.ts';
import type { Architecture } from './architecture.ts';
import { indicatorRows, presentFindings } from './encoding.ts';
import { feedForward } from './feed-forward.ts';
import { dlirrn, nextFindings, type RecurrentShape, rrn } from './recurrent.ts';
import { fitTemperature } from './temperature.ts';

export interface ThesisNetwork extends Learner {
  /** Probabilities after the last answer of each list: by condition, or by finding for `next-findings`. */
  predict(lists: readonly (readonly Answer[])[], temperature?: number): Float64Array[];
  /** The temperature that fits new consultations best, each stopped at a random answer. */
  calibrate(random: Random): number;
}

interface Recipe {
  readonly units: number;
  readonly batch: number;
  readonly learningRate: number;
  readonly sampling?: Sampling;
  build(parameters: Parameters, network: Network, shape: RecurrentShape): Architecture;
}

const PARTLY_OBSERVED: Sampling = { observed: { present: 0.9, absent: 0.5 } };
/** Longer consultations are cut short: while sharpening they would hold every finding of the network. */
const MOST_STEPS = 24;
const SHARPENING_SHARE = 0.2;
const SHARPENING_SESSIONS = 2;
/** At the full learning rate, the swings between all and one condition saturate recurrent units for good. */
const SHARPENING_RATE = 0.03;
const CALIBRATION_CONSULTATIONS = 200;

function denseRecipe(depth: number, units: number, activation: 'relu' | 'tanh', threeStates = false): Recipe {
  return {
    units,
    batch: 128,
    learningRate: depth === 0 ? 0.05 : 0.003,
    build: (parameters, network, shape) =>
      feedForward(parameters, network, {
        hidden: Array(depth).fill(shape.units),
        activation: tf[activation],
        threeStates,
      }),
  };
}

const RECIPES: Record<ThesisSystem, Recipe> = {
  morris: { ...denseRecipe(0, 0, 'tanh'), sampling: PARTLY_OBSERVED },
  'morris-hidden': { ...denseRecipe(1, 1000, 'tanh'), sampling: PARTLY_OBSERVED },
  brn: denseRecipe(3, 600, 'relu'),
  sdrn: { ...denseRecipe(3, 600, 'relu', true), sampling: PARTLY_OBSERVED },
  rrn: { units: 300, batch: 32, learningRate: 0.003, build: rrn },
  dlirrn: { units: 300, batch: 48, learningRate: 0.01, build: dlirrn },
  // It will hear "no" to its own wrong guesses, which the thesis's samples never contain.
  'next-findings': { units: 300, batch: 48, learningRate: 0.01, build: nextFindings, sampling: { strayQuestions: 16 } },
};

export function createThesisNetwork(network: Network, settings: ThesisSettings, start: Random): ThesisNetwork {
  assertLearnable(network, settings);
  const recipe = RECIPES[settings.system];
  const parameters = new Parameters(start);
  const cell = settings.cell === 'gru' ? GRU : LSTM;
  const architecture = recipe.build(parameters, network, { ...settings, cell, units: settings.units ?? recipe.units });
  const isRecurrent = [rrn, dlirrn, nextFindings].includes(recipe.build);

  const sample = (random: Random, count: number, conditions = settings.conditions): SampledConsultation[] =>
    Array.from({ length: count }, () => {
      const sampling = { ...recipe.sampling, ...settings, priorFloor: MORRIS_PRIOR_FLOOR, conditions };
      const consultation = sampleConsultation(network, random, sampling);
      return isRecurrent ? { ...consultation, answers: consultation.answers.slice(0, MOST_STEPS) } : consultation;
    });

  return {
    parameters,
    learningRate: (progress) =>
      recipe.learningRate * (settings.sharpen && progress < SHARPENING_SHARE ? SHARPENING_RATE : 1),
    loss(random, progress) {
      const conditions = settings.sharpen ? sharpeningConditions(network.priors.length, progress) : undefined;
      return architecture.loss(sample(random, recipe.batch, conditions), random);
    },
    predict(lists, temperature = 1) {
      const logits = tf.tidy(() => architecture.logits(lists).arraySync() as number[][]);
      return logits.map((row) => Float64Array.from(row, (logit) => 1 / (1 + Math.exp(-logit / temperature))));
    },
    calibrate(random) {
      const batch = sample(random, CALIBRATION_CONSULTATIONS);
      const lists = batch.map(({ answers }) => answers.slice(0, Math.ceil(random() * answers.length)));
      const truth = batch.map(({ conditions, answers }) =>
        settings.system === 'next-findings' ? presentFindings(answers) : conditions,
      );
      return tf.tidy(() => {
        const logits = architecture.logits(lists);
        return fitTemperature(logits.dataSync(), indicatorRows(truth, logits.size / lists.length).dataSync());
      });
    },
  };
}

function assertLearnable({ priors, findings }: Network, { conditions = 1 }: ThesisSettings): void {
  if (!findings.some(({ strengths }) => strengths.some((strength) => strength > 0))) {
    throw new InputError('The network has no links to learn');
  }
  if (conditions > priors.length) {
    throw new InputError(`A patient cannot have ${conditions} conditions: the network has ${priors.length}`);
  }
}

/**
 * RN sharpening (section 6.1.2): each session counts the patient's conditions down from all of them to one.
 * The sessions are shortened to fit the first fifth of the training; after them there is no set number.
 */
export function sharpeningConditions(conditions: number, progress: number): number | undefined {
  if (progress >= SHARPENING_SHARE) return undefined;
  return Math.ceil(conditions * (1 - (((SHARPENING_SESSIONS * progress) / SHARPENING_SHARE) % 1)));
}
