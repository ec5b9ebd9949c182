import type { Stage } from '../consultation/assessment.ts';
import type { FindingKind } from '../knowledge/vocabulary.ts';

/** In the order of a consultation. */
export const STAGES: readonly Stage[] = ['history', 'examination', 'test'];

export const STAGE_OF: Record<FindingKind, Stage> = {
  history: 'history',
  examination: 'examination',
  bedside: 'test',
  laboratory: 'test',
  imaging: 'test',
};

/** The share of its gain that a question keeps for the trouble of getting the answer: a dipstick before a culture. */
export const EASE: Record<FindingKind, number> = {
  history: 1,
  examination: 0.9,
  bedside: 0.7,
  laboratory: 0.35,
  imaging: 0.2,
};
