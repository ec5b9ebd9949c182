import { InputError } from '../../errors.ts';
import { structureFaults } from '../checks/structure.ts';
import { buildModel, type Model } from '../model.ts';
import type { Condition, Finding, Knowledge, Observable, RiskFactor } from '../schema.ts';

/** Knowledge that is being corrected. An entry is replaced whole, so the pack's own are never altered. */
export class WorkingCopy {
  readonly conditions: Map<string, Condition>;
  readonly observables: Map<string, Observable>;
  readonly #base: Knowledge;
  /** Kept for as long as no finding is added. */
  #trees?: Model;

  constructor(base: Knowledge) {
    this.#base = base;
    this.conditions = new Map(base.conditions.map((entry) => [entry.id, entry]));
    this.observables = new Map([...base.findings, ...base.riskFactors].map((entry) => [entry.id, entry]));
  }

  get knowledge(): Knowledge {
    const observables = [...this.observables.values()];
    return {
      ...this.#base,
      conditions: [...this.conditions.values()],
      findings: observables.filter((entry): entry is Finding => !('category' in entry)),
      riskFactors: observables.filter((entry): entry is RiskFactor => 'category' in entry),
    };
  }

  condition(id: string): Condition {
    return this.conditions.get(id) ?? refuse(`The knowledge has no condition "${id}"`);
  }

  observable(id: string): Observable {
    return this.observables.get(id) ?? refuse(`The knowledge has no finding "${id}"`);
  }

  /** Refuses links that the sources could not have either. */
  relink(condition: Condition): void {
    const entries = { conditions: [], findings: [], riskFactors: [], alerts: [] };
    if (this.#trees?.observables.size !== this.observables.size) {
      this.#trees = buildModel({ ...this.knowledge, conditions: [] });
    }
    const [fault] = structureFaults({
      ...this.#trees,
      conditions: [condition],
      knowledge: { ...this.#base, ...entries },
    });
    if (fault)
      refuse(fault.message.replace(/"([^"]*)"/g, (_, id: string) => `"${this.observables.get(id)?.name ?? id}"`));
    this.conditions.set(condition.id, condition);
  }
}

export function refuse(message: string): never {
  throw new InputError(message);
}
