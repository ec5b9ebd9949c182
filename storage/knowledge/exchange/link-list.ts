import type { Condition, Finding, Knowledge } from '../../../core/knowledge/schema.ts';
import { nameKey, shiftPoint } from './cells.ts';
import type { ImportLog } from './imported.ts';
import type { Row } from './row.ts';

export type Rarity = NonNullable<Condition['rarity']>;

export const PRIOR_BY_RARITY: Record<Rarity, number> = { common: 0.01, rare: 0.0001 };
/** Equation 4.10 of Henriksen's thesis, which gives 1 − strength. */
const STRENGTH_BY_RARITY: Record<Rarity, number> = { common: 0.9, rare: 0.1 };
/** The European definition of a rare disease: no more than 1 person in 2,000. */
const MOST_FOR_RARE = 0.0005;
const DEFAULT_PRIOR = 0.001;
const DEFAULT_LEAK = 0.001;
/** The knowledge holds rates per 100,000. */
export const RATE_PLACES = 5;

/** Under the names of their columns. Rates are fractions of 1. */
interface ConditionFacts extends Pick<Condition, 'prevalence' | 'incidence' | 'rarity' | 'icd10' | 'urgency'> {
  'condition name'?: string;
}
interface FindingFacts {
  'finding name'?: string;
  leak?: number;
}

/** Facts that several rows may state, as long as they agree. */
export class Draft<Facts extends object> {
  readonly id: string;
  readonly facts: Partial<Facts> = {};
  readonly #rows: Partial<Record<keyof Facts, Row>> = {};

  constructor(id: string) {
    this.id = id;
  }

  state(row: Row, facts: Facts): this {
    for (const column in facts) {
      const [value, known] = [facts[column], this.facts[column]];
      if (value === undefined || value === known) continue;
      if (known === undefined) [this.facts[column], this.#rows[column]] = [value, row];
      else row.problem(column, `${this.id} has ${value} here but ${known} in ${this.#rows[column]?.place}`);
    }
    return this;
  }
}

type LinkDraft = Draft<{ strength?: number }>;

/** Knowledge that arrives a link at a time. Names that differ only in case or spacing are one, spelled as first seen. */
export class LinkList {
  readonly #conditions = new Map<string, Draft<ConditionFacts>>();
  readonly #findings = new Map<string, Draft<FindingFacts>>();
  readonly #links = new Map<Draft<ConditionFacts>, Map<string, LinkDraft>>();

  condition(name: string): Draft<ConditionFacts> {
    return entryOf(this.#conditions, nameKey(name), () => new Draft(name));
  }

  finding(name: string): Draft<FindingFacts> {
    return entryOf(this.#findings, nameKey(name), () => new Draft(name));
  }

  link(condition: Draft<ConditionFacts>, { id }: Draft<FindingFacts>): LinkDraft {
    const links = entryOf(this.#links, condition, () => new Map<string, LinkDraft>());
    return entryOf(links, id, () => new Draft(`${condition.id} → ${id}`));
  }

  /** Fills in what no row stated, and notes each default. */
  complete(log: ImportLog): Pick<Knowledge, 'conditions' | 'findings'> {
    return {
      conditions: Array.from(this.#conditions.values(), (draft) => this.#toCondition(draft, log)),
      findings: Array.from(this.#findings.values(), ({ id, facts }): Finding => {
        if (facts.leak === undefined) log.note(`Leak ${DEFAULT_LEAK}, as none is given`, id);
        return { id, name: facts['finding name'] ?? id, leak: facts.leak ?? DEFAULT_LEAK };
      }),
    };
  }

  #toCondition(draft: Draft<ConditionFacts>, log: ImportLog): Condition {
    const { id, facts } = draft;
    const { prevalence, incidence, rarity, icd10, urgency } = facts;
    const prior = prevalence ?? incidence ?? (rarity ? PRIOR_BY_RARITY[rarity] : DEFAULT_PRIOR);
    if (prevalence === undefined) {
      const fromRarity = rarity
        ? `Prior ${prior}, as the condition is ${rarity}`
        : `Prior ${prior}, as no prevalence, incidence or rarity is given`;
      log.note(incidence === undefined ? fromRarity : 'Prior from the incidence, as no prevalence is given', id);
    }
    const taken = rarity ?? (prior > MOST_FOR_RARE ? 'common' : 'rare');
    const fallback = STRENGTH_BY_RARITY[taken];
    const why = `Strength ${fallback}, as the condition is ${taken}${rarity ? '' : ' by its prior'}`;
    const links = Array.from(this.#links.get(draft) ?? [], ([finding, link]) => {
      if (link.facts.strength === undefined) log.note(why, link.id);
      return [finding, link.facts.strength ?? fallback];
    });
    return {
      id,
      name: facts['condition name'] ?? id,
      icd10,
      urgency,
      prior,
      prevalence: prevalence ? shiftPoint(prevalence, RATE_PLACES) : undefined,
      incidence: incidence ? shiftPoint(incidence, RATE_PLACES) : undefined,
      rarity,
      links: Object.fromEntries(links),
    };
  }
}

export function entryOf<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}
