import type { Change } from '../../../core/knowledge/corrections/schema.ts';

export function tieChange(condition: string, finding: string, isRisk: boolean, weight: number | null): Change {
  return isRisk
    ? { type: 'risk', condition, finding, ratio: weight }
    : { type: 'link', condition, finding, strength: weight };
}
