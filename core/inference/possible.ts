import { InputError } from '../errors.ts';
import type { Causes, Problem } from './problem.ts';

/** More causes never make a present finding less likely, so evidence is impossible only if some finding has no cause. */
export function assertPossible({ logOdds, present }: Problem): void {
  const impossible = present.find((causes) => !hasCause(causes, logOdds));
  if (impossible) {
    throw new InputError(`The finding "${impossible.id}" cannot be present: nothing that is still possible causes it`);
  }
}

function hasCause({ leak, conditions, strengths }: Causes, logOdds: Float64Array): boolean {
  return leak > 0 || conditions.some((condition, link) => strengths[link] > 0 && logOdds[condition] > -Infinity);
}
