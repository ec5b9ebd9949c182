import type { Model } from '../../core/knowledge/model.ts';
import { yearlyRate } from '../../core/knowledge/prior.ts';
import type { Condition, Knowledge } from '../../core/knowledge/schema.ts';
import { createRandom, randomIndex } from '../../core/random.ts';

const KEPT_SHARE = 0.75;
const BORROWED_SHARE = 0.2;

/**
 * Knowledge of `size` conditions over the same findings. Each made-up one is a rarer variant of a real one, with most
 * of its complaints and a few of another's.
 */
export function enlarge(model: Model, size: number, seed: number): Knowledge {
  const random = createRandom(seed);
  const anyCondition = (): Condition => model.conditions[randomIndex(random, model.conditions.length)];
  const complaintsOf = ({ links }: Condition, share: number): [unknown, [string, number][]][] =>
    [...Map.groupBy(Object.entries(links), ([id]) => model.findings.get(id)?.root)].filter(() => random() < share);

  const variants = Array.from({ length: size - model.conditions.length }, (_, index): Condition => {
    const original = anyCondition();
    const complaints = new Map([
      ...complaintsOf(anyCondition(), BORROWED_SHARE),
      ...complaintsOf(original, KEPT_SHARE),
    ]);
    return {
      ...original,
      id: `${original.id}-${index}`,
      name: `${original.name} ${index}`,
      prevalence: undefined,
      rarity: undefined,
      incidence: yearlyRate(original) * 10_000 * random() + 0.01,
      links: Object.fromEntries([...complaints.values()].flat()),
    };
  });
  return { ...model.knowledge, conditions: [...model.conditions, ...variants] };
}
