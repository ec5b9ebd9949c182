import type { Question } from '../consultation/assessment.ts';
import type { TreeNode } from '../knowledge/tree.ts';
import { stakeOf } from './aims.ts';
import type { Pricing } from './pricing.ts';
import type { Probe, Survey } from './probes/probe.ts';
import { taxonomiesOf } from './simplex.ts';
import { EASE } from './stages.ts';

/** The least probability × stake × ease that calls for a test, and what a normal result must do to the odds. */
const WORTH_TESTING = 0.045;
const TELLING_RATIO = 0.7;
/** The least that calls for examining or testing a region that has given no complaint. */
const WORTH_LOOKING_ELSEWHERE = 0.08;

/** A no must be able to change the list, and a sign or test must bear on conditions that are worth its trouble. */
export function isJustified(
  pricing: Pricing,
  probe: Probe,
  { form, stage, choices }: Question,
  listed: readonly number[],
): boolean {
  const telling = form === 'yes-no' ? choices.slice(1) : choices;
  if (stage !== 'test' && pricing.worthAsRedFlag(probe) > 0) return true;
  if (stage !== 'test' && !telling.some(({ moves }) => moves.length > 0)) return false;
  if (stage === 'history') return true;
  const near = stage === 'test' ? WORTH_TESTING : 0;
  const least = isElsewhere(pricing.survey, probe.topic) ? WORTH_LOOKING_ELSEWHERE : near;
  return atStake(pricing, probe, listed) * EASE[probe.kind] >= least;
}

/** Σ probability × stake over the listed conditions that a normal result would tell against. */
function atStake(pricing: Pricing, probe: Probe, listed: readonly number[]): number {
  const { model, chances } = pricing.survey;
  const { after } = pricing.outcomes(pricing.rowsOf(probe), listed)[probe.choiceCount - 1];
  const oddsOf = (chance: number): number => chance / (1 - chance);
  return listed
    .filter((condition, place) => oddsOf(after[place]) <= TELLING_RATIO * oddsOf(chances[condition]))
    .reduce((sum, condition) => sum + chances[condition] * stakeOf(model.conditions[condition]), 0);
}

function isElsewhere({ model, problem }: Survey, topic: TreeNode): boolean {
  const { verticesOf } = taxonomiesOf(model).region;
  const regions = verticesOf(topic);
  const isNear = ([id, state]: [string, string]): boolean => {
    const finding = model.findings.get(id);
    return state === 'present' && !!finding && verticesOf(finding).some((region) => regions.includes(region));
  };
  return regions.length > 0 && ![...problem.states].some(isNear);
}
