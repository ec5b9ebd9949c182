import type { Alert } from '../consultation/assessment.ts';
import { appliesTo, observable, type Evidence, type States } from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import type { AlertRule } from '../knowledge/schema.ts';
import { isWithin, type TreeNode } from '../knowledge/tree.ts';
import { URGENCIES } from '../knowledge/vocabulary.ts';
import { isRedFlag, named } from './nodes.ts';

/** The rules that the evidence meets, most urgent first, and one alert for the red flags that no rule names. */
export function alertsOf(model: Model, evidence: Evidence, states: States): Alert[] {
  const met = model.knowledge.alerts
    .filter((rule) => unmetNeeds(rule, states).length === 0 && isInForce(model, rule, evidence, states))
    .sort((a, b) => URGENCIES.indexOf(a.urgency) - URGENCIES.indexOf(b.urgency));
  const present = (ids: readonly string[]): TreeNode[] =>
    [...new Set(ids)].filter((id) => states.get(id) === 'present').map((id) => observable(model, id));

  // Rules of one name are ways to meet one criterion.
  const raised = [...Map.groupBy(met, ({ name }) => name).values()].map((rules) => {
    const { id, name, urgency } = rules[0];
    return { id, name, urgency, causes: present(rules.flatMap(({ needs }) => needs.flat())) };
  });
  const covered = raised.flatMap(({ causes }) => causes);
  // A rule that names a red flag speaks for its details too.
  const isCovered = (flag: TreeNode): boolean =>
    covered.some((cause) => isWithin(cause, flag) || (isRedFlag(cause) && isWithin(flag, cause)));
  const flags = present([...states.keys()]).filter((node) => isRedFlag(node) && !isCovered(node));
  if (flags.length > 0) raised.push({ id: 'red-flag', name: 'Red flag', urgency: 'same-day', causes: flags });

  return raised
    .map(({ causes, ...alert }) => ({ ...alert, causes: finest(causes).map(named) }))
    .sort((a, b) => URGENCIES.indexOf(a.urgency) - URGENCIES.indexOf(b.urgency));
}

function finest(nodes: readonly TreeNode[]): TreeNode[] {
  return nodes.filter((node) => !nodes.some((other) => other !== node && isWithin(other, node)));
}

/** The findings and risk factors of which any one would now set off an emergency rule that is partly met. */
export function oneAnswerAway(model: Model, evidence: Evidence, states: States): string[] {
  return model.knowledge.alerts.flatMap((rule) => {
    if (rule.urgency !== 'emergency' || rule.needs.length < 2) return [];
    const unmet = unmetNeeds(rule, states);
    return unmet.length === 1 && isInForce(model, rule, evidence, states) ? unmet[0] : [];
  });
}

function unmetNeeds({ needs }: AlertRule, states: States): (readonly string[])[] {
  return needs.filter((ids) => !ids.some((id) => states.get(id) === 'present'));
}

function isInForce(model: Model, rule: AlertRule, evidence: Evidence, states: States): boolean {
  const isPresent = (id: string): boolean => states.get(id) === 'present';
  const hasLasted = (id: string): boolean =>
    evidence.courses.some(
      ({ finding, days = 0 }) =>
        days >= (rule.minDays ?? 0) && model.findings.get(finding)?.root === model.findings.get(id)?.root,
    );
  return (
    appliesTo(rule, evidence) &&
    // Without an age, every fever would be an infant's.
    (!rule.ages || evidence.age !== null) &&
    (!rule.minDays || rule.needs[0].some((id) => isPresent(id) && hasLasted(id))) &&
    !rule.unlessPresent?.some(isPresent) &&
    !rule.unlessAbsent?.some((id) => states.get(id) === 'absent')
  );
}
