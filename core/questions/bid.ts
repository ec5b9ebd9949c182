import type { Stage } from '../consultation/assessment.ts';
import type { Probe } from './probes/probe.ts';
import type { SemanticCost } from './simplex.ts';
import { EASE, STAGE_OF } from './stages.ts';

/** In bits: the least that is worth a question. */
const LEAST_WORTH: Record<Stage, number> = { history: 0.01, examination: 0.02, test: 0.03 };

export interface Valuer {
  readonly costs: SemanticCost;
  ceilingOf(probe: Probe): number;
  worthOf(probe: Probe): number;
}

/** A question's claim to be offered. Its worth starts at an upper limit, and is worked out only if that matters. */
export class Bid {
  readonly probe: Probe;
  worth = 0;
  cost = 0;
  /** What the first `seen` of the chosen questions would tell of its answer. */
  overlap = 0;
  seen = 0;
  private isPriced = false;
  private readonly valuer: Valuer;

  constructor(probe: Probe, valuer: Valuer) {
    this.probe = probe;
    this.valuer = valuer;
    this.setWorth(valuer.ceilingOf(probe));
  }

  get stage(): Stage {
    return STAGE_OF[this.probe.kind];
  }

  /** An examination goes over the topics of the history afresh, so only the history is kept from going back. */
  get isWorthAsking(): boolean {
    const { worth, stage, probe } = this;
    return worth >= LEAST_WORTH[stage] && (stage !== 'history' || worth >= this.valuer.costs.toReopen(probe.topic));
  }

  /** Says whether the worth was still a limit. */
  price(): boolean {
    if (this.isPriced) return false;
    this.setWorth(this.valuer.worthOf(this.probe));
    this.isPriced = true;
    return true;
  }

  private setWorth(gain: number): void {
    this.worth = gain * EASE[this.probe.kind];
    if (this.worth >= LEAST_WORTH[this.stage]) this.cost = this.valuer.costs.of(this.probe.topic, this.worth);
  }
}
