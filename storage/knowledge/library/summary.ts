import type { About, Knowledge } from '../../../core/knowledge/schema.ts';
import { knowledgeStats, type KnowledgeStats } from '../../../core/knowledge/stats.ts';

export interface Summary extends KnowledgeStats {
  readonly about: About;
  /** What the knowledge lacks, and what that means in a consultation. */
  readonly gaps: readonly string[];
}

export function summarise(knowledge: Knowledge): Summary {
  const { about, conditions, findings, taxonomies, population, measures } = knowledge;
  const gaps = Object.entries({
    'No ICD-10 codes: reports name conditions without them.': conditions.some(({ icd10 }) => icd10),
    "No urgency: there are no don't-miss suggestions.": conditions.some(({ urgency }) => urgency),
    'No taxonomy: questions are not kept on topic.': taxonomies,
    'No age curves or time courses: age and duration do not move the list.':
      population ?? conditions.some(({ age }) => age),
    'No measures: figures such as "T 38.4" are not read.': measures.length,
    'No synonyms: a note must use the names of the findings, or phrases that you teach.': findings.some(
      ({ synonyms }) => synonyms?.length,
    ),
  }).flatMap(([gap, isThere]) => (isThere ? [] : gap));
  return { ...knowledgeStats(knowledge), about, gaps };
}
