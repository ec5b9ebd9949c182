import { InputError } from '../../errors.ts';
import type { Knowledge } from '../schema.ts';
import { describeChange } from './describe.ts';
import type { Change, Correction } from './schema.ts';
import { refuse, WorkingCopy } from './working-copy.ts';

export interface Outcome extends Correction {
  readonly text: string;
  /** Why it has no effect on this version of the pack. */
  readonly problem?: string;
}

export interface Corrected {
  readonly knowledge: Knowledge;
  /** One for each correction, in order. */
  readonly outcomes: readonly Outcome[];
}

/**
 * Lays corrections over a pack, oldest first. One that no longer fits, as after an upgrade, is passed over with its
 * reason and the rest still apply. The version then counts them, so that every record and report shows them.
 */
export function applyCorrections(base: Knowledge, corrections: readonly Correction[]): Corrected {
  if (corrections.length === 0) return { knowledge: base, outcomes: [] };
  const copy = new WorkingCopy(base);
  const outcomes = corrections.map((correction): Outcome => {
    const outcome = { ...correction, text: describeChange(copy, correction.change) };
    try {
      if (!correction.undone) apply(copy, correction.change);
      return outcome;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...outcome, problem: error.message };
    }
  });
  const count = outcomes.filter(
    ({ undone, problem, change }) => !undone && !problem && change.type !== 'review',
  ).length;
  if (count === 0) return { knowledge: base, outcomes };
  const version = `${base.about.version} with ${count} local correction${count === 1 ? '' : 's'}`;
  return { knowledge: { ...copy.knowledge, about: { ...base.about, version } }, outcomes };
}

function apply(copy: WorkingCopy, change: Change): unknown {
  switch (change.type) {
    case 'rate': {
      const noRate = { prior: undefined, prevalence: undefined, incidence: undefined, rarity: undefined };
      return copy.conditions.set(change.condition, { ...copy.condition(change.condition), ...noRate, ...change.rate });
    }
    case 'link': {
      const condition = copy.condition(change.condition);
      return copy.relink({ ...condition, links: withFigure(condition.links, change.finding, change.strength) });
    }
    case 'risk': {
      const condition = copy.condition(change.condition);
      return copy.relink({ ...condition, risks: withFigure(condition.risks, change.finding, change.ratio) });
    }
    case 'condition-synonym': {
      const condition = copy.condition(change.condition);
      return copy.conditions.set(condition.id, {
        ...condition,
        synonyms: withWording(condition.synonyms, change.text),
      });
    }
    case 'wording': {
      const entry = copy.observable(change.finding);
      const field = change.means === 'present' ? 'synonyms' : 'normal';
      return copy.observables.set(entry.id, { ...entry, [field]: withWording(entry[field], change.text) });
    }
    case 'new-finding': {
      const { finding: id, name, kind, leak } = change;
      return addEntry(copy.observables, { id, name, kind, leak });
    }
    case 'new-condition': {
      const { condition: id, name, icd10, urgency, rate } = change;
      return addEntry(copy.conditions, { id, name, icd10, urgency, ...rate, links: {} });
    }
    case 'review':
      return copy.condition(change.condition);
  }
}

function withFigure(figures: Record<string, number> = {}, id: string, value: number | null): Record<string, number> {
  if (value !== null) return { ...figures, [id]: value };
  return Object.fromEntries(Object.entries(figures).filter(([other]) => other !== id));
}

function withWording(wordings: readonly string[] = [], text: string): string[] {
  return wordings.some((other) => isAlike(other, text)) ? refuse(`"${text}" is already known`) : [...wordings, text];
}

/** Two entries of one name would share the probability, or count the evidence twice. */
function addEntry<T extends { id: string; name: string }>(entries: Map<string, T>, entry: NoInfer<T>): void {
  const twin = entries.get(entry.id) ?? entries.values().find(({ name }) => isAlike(name, entry.name));
  if (twin) refuse(`The knowledge already has "${twin.name}"`);
  entries.set(entry.id, entry);
}

function isAlike(first: string, second: string): boolean {
  return first.toLowerCase() === second.toLowerCase();
}
