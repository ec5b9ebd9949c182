import { written } from '../model.ts';
import type { Condition } from '../schema.ts';
import type { Change } from './schema.ts';
import type { WorkingCopy } from './working-copy.ts';

const figure = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 6 });
const percent = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 6, style: 'percent' });

/** What a change does to the knowledge as it stands before it, in words. */
export function describeChange({ conditions, observables }: WorkingCopy, change: Change): string {
  const condition = 'condition' in change ? conditions.get(change.condition) : undefined;
  const conditionName = 'condition' in change ? (condition?.name ?? change.condition) : '';
  const findingName = 'finding' in change ? (observables.get(change.finding)?.name ?? change.finding) : '';
  const pair = `${conditionName} → ${findingName}`;
  switch (change.type) {
    case 'rate':
      return `${conditionName}: ${describeRate(change.rate)}${condition ? ` (was ${describeRate(condition)})` : ''}`;
    case 'link':
      return `${pair}: ${describeFigure('strength', change.strength, written(condition?.links, change.finding), percent)}`;
    case 'risk':
      return `${pair}: ${describeFigure('odds ratio', change.ratio, written(condition?.risks, change.finding), figure)}`;
    case 'condition-synonym':
      return `${conditionName}: also called "${change.text}"`;
    case 'wording':
      return `${findingName}: "${change.text}" means that it is ${change.means}`;
    case 'new-finding':
      return `${change.name}: new finding, with a leak of ${percent.format(change.leak)}`;
    case 'new-condition':
      return `${change.name}: new condition, ${describeRate(change.rate)}`;
    case 'review':
      return `${conditionName}: reviewed`;
  }
}

function describeFigure(
  name: string,
  now: number | null,
  before: number | undefined,
  format: Intl.NumberFormat,
): string {
  const was = before === undefined ? 'no link' : format.format(before);
  return `${now === null ? 'no link' : `${name} ${format.format(now)}`} (was ${was})`;
}

function describeRate({ prior, prevalence, incidence, rarity }: Partial<Condition>): string {
  if (prior !== undefined) return `prior ${percent.format(prior)}`;
  if (prevalence !== undefined) return `prevalence ${figure.format(prevalence)} per 100,000`;
  return incidence === undefined ? (rarity ?? 'rare') : `incidence ${figure.format(incidence)} per 100,000 a year`;
}
