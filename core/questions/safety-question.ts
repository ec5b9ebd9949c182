import { appliesTo } from '../knowledge/evidence.ts';
import type { FindingNode } from '../knowledge/model.ts';
import { subtree } from '../knowledge/tree.ts';
import { oneAnswerAway } from './alerts.ts';
import { isRedFlag } from './nodes.ts';
import type { Pricing } from './pricing.ts';
import { groupId } from './probes/details.ts';
import { chanceCaused } from './probes/findings.ts';
import { kindOf, type Probe } from './probes/probe.ts';

/** The least chance that a warning sign is there and due to an emergency. */
const LEAST_DANGER = 1e-4;

/**
 * Information gain never asks after a rare emergency, such as the bladder in back pain. This is the question that leads
 * to the warning sign likeliest to reveal one: a red flag among the complaint's details, or what an alert still lacks.
 */
export function safetyProbe({ survey, probes }: Pricing, dismissed: readonly number[]): Probe | undefined {
  const { model, evidence, problem, chances } = survey;
  const { states } = problem;
  const emergencies = chances.map((chance, each) => (model.conditions[each].urgency === 'emergency' ? chance : 0));
  for (const condition of dismissed) emergencies[condition] = 0;
  const findings = (ids: readonly string[]): FindingNode[] => ids.flatMap((id) => model.findings.get(id) ?? []);

  const isHidden = ({ parent }: FindingNode): boolean => !!parent && !states.has(parent.id);

  function probeFor(sign: FindingNode): Probe | undefined {
    const { id, parent, entry } = sign;
    const { group } = entry;
    if (parent && isHidden(sign)) return probeFor(parent);
    const ids = parent && group ? [id, groupId(parent, group)] : [id];
    return probes.find((probe) => ids.includes(probe.id));
  }

  const complaints = findings(problem.present.map(({ id }) => id));
  const lacking = findings(oneAnswerAway(model, evidence, states)).filter((sign) => isRedFlag(sign) || !isHidden(sign));
  return [...complaints.flatMap(subtree).filter(isRedFlag), ...lacking]
    .filter((sign) => kindOf(sign) === 'history' && !states.has(sign.id) && appliesTo(sign.entry, evidence))
    .map((sign) => ({ sign, danger: chanceCaused(model, sign, emergencies) }))
    .filter(({ danger }) => danger >= LEAST_DANGER)
    .sort((a, b) => b.danger - a.danger)
    .map(({ sign }) => probeFor(sign))
    .find((probe) => probe?.kind === 'history');
}
