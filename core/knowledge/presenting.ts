import { memoize, memoizeLatest } from '../memo.ts';
import type { Answer } from './evidence.ts';
import type { FindingNode, Model } from './model.ts';
import type { Condition } from './schema.ts';

/** The share of patients whose first account leaves out what brought them. It bounds the ratio below. */
const ATYPICAL = 0.08;
/** The chance that follows, for the true condition, from a usual first account. */
const USUAL_CHANCE = 0.6;

/** What the patient came with: the complaints in the note, else the first one that was entered by hand. */
export function presentingComplaints(model: Model, noted: readonly Answer[], byHand: readonly Answer[]): string[] {
  const complaints = (answers: readonly Answer[]): string[] =>
    answers.filter(({ id, state }) => state === 'present' && complaintOf(model, id)).map(({ id }) => id);
  const inNote = complaints(noted);
  return inNote.length > 0 ? inNote : complaints(byHand).slice(0, 1);
}

/**
 * Adds to the log-odds the chance that the patient's main complaint is among those that they came with.
 *
 * Of the complaints that a condition gives, one of strength s is the main one in proportion to s². So the chance is
 * Σ s² over the presenting complaints, divided by that plus Σ s·s² over the others, each of which is there with chance s.
 * Many people with a cold have a headache, but few come for it.
 */
export function addPresentation(model: Model, presenting: readonly string[], logOdds: Float64Array): void {
  logRatios(model, presenting).forEach((logRatio, condition) => (logOdds[condition] += logRatio));
}

const logRatios = memoizeLatest(JSON.stringify, (model: Model, presenting: readonly string[]) => {
  const roots = new Set(presenting.flatMap((id) => complaintOf(model, id) ?? []));
  const said = new Float64Array(roots.size > 0 ? model.conditions.length : 0);
  const saidCubed = said.slice();
  for (const root of roots) {
    for (const condition of model.conditionsOfRoot.get(root) ?? []) {
      const strength = profiles(model)(model.conditions[condition]).strengths.get(root) ?? 0;
      said[condition] += strength ** 2;
      saidCubed[condition] += strength ** 3;
    }
  }
  return said.map((weight, condition) => {
    const others = weight && profiles(model)(model.conditions[condition]).cubed - saidCubed[condition];
    const chance = weight && weight / (weight + Math.max(0, others));
    return Math.log((ATYPICAL + (1 - ATYPICAL) * chance) / USUAL_CHANCE);
  });
});

/** The root of a finding, if it is something that a patient reports. */
function complaintOf(model: Model, id: string): FindingNode | undefined {
  const root = model.findings.get(id)?.root;
  return (root?.entry.kind ?? 'history') === 'history' ? root : undefined;
}

/** A condition's complaints, each at the greatest strength written in its tree, and the sum of their cubes. */
const profiles = memoize((model: Model) =>
  memoize(({ links }: Condition) => {
    const strengths = new Map<FindingNode, number>();
    for (const id in links) {
      const root = complaintOf(model, id);
      if (root) strengths.set(root, Math.max(links[id], strengths.get(root) ?? 0));
    }
    return { strengths, cubed: strengths.values().reduce((sum, strength) => sum + strength ** 3, 0) };
  }),
);
