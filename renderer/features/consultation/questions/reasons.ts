import type { Move, Question } from '../../../../core/consultation/assessment.ts';
import { formatProbability } from '../../../../core/wording.ts';
import { shortLabels } from './labels.ts';

export interface Reason {
  /** Empty where it is that of the line above. */
  readonly answer: string;
  readonly move: Move;
}

const MOST_LINES = 4;
/** A smaller change is left out, unless it halves or doubles the chance. */
const NOTABLE = 0.02;

function isNotable({ from, to }: Move): boolean {
  const isVisible = formatProbability(from) !== formatProbability(to);
  return isVisible && (Math.abs(to - from) >= NOTABLE || to > 2 * from || from > 2 * to);
}

/** A rise comes before any fall: what an answer points to says more than what it pushes aside. */
function byInterest({ move: a }: Reason, { move: b }: Reason): number {
  return Number(b.to > b.from) - Number(a.to > a.from) || Math.abs(b.to - b.from) - Math.abs(a.to - a.from);
}

/** Why a question is asked: in one line its most telling effect, or in full what each answer would do. */
export function reasonsFor({ form, choices }: Question, isFull: boolean): Reason[] {
  const labels = shortLabels(choices.map(({ label }) => label));
  const byChoice = choices.map(({ moves }, choice) =>
    moves.filter(isNotable).map((move) => ({ answer: labels[choice], move })),
  );
  if (form === 'yes-no' && isFull) {
    return byChoice.flatMap((reasons) =>
      reasons.slice(0, MOST_LINES / 2).map((reason, index) => (index === 0 ? reason : { ...reason, answer: '' })),
    );
  }
  const best = byChoice.flatMap((reasons) => reasons.toSorted(byInterest).slice(0, 1));
  // Most answers are no, so a yes is the news.
  if (form === 'yes-no') return best.slice(0, 1);
  const shown = best.toSorted(byInterest).slice(0, isFull ? MOST_LINES : 1);
  return best.filter((reason) => shown.includes(reason));
}
