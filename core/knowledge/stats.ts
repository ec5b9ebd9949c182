import type { Knowledge } from './schema.ts';

export interface KnowledgeStats {
  readonly conditions: number;
  readonly findings: number;
  readonly riskFactors: number;
  /** Written links only, not those inherited through the finding tree. */
  readonly links: number;
}

export function knowledgeStats({ conditions, findings, riskFactors }: Knowledge): KnowledgeStats {
  return {
    conditions: conditions.length,
    findings: findings.length,
    riskFactors: riskFactors.length,
    links: conditions.reduce((sum, { links }) => sum + Object.keys(links).length, 0),
  };
}
