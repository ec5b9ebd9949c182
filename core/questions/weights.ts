import type { Simplex } from '../consultation/assessment.ts';

export type Weights = Readonly<Record<Simplex, number>>;

/** The bits of gain that a unit of semantic cost outweighs, on each simplex. docs/questions.md has the measurements. */
export const DEFAULT_WEIGHTS: Weights = { region: 0, site: 1, pathogeny: 0, system: 0 };
export const NO_WEIGHTS: Weights = { region: 0, site: 0, pathogeny: 0, system: 0 };
