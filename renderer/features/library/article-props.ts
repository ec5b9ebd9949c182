import type { Searchable } from '../../../core/knowledge/search.ts';

export interface ArticleProps {
  readonly id: string;
  /** Rises whenever the knowledge changes. */
  readonly changes: number;
  readonly open: (of: Searchable, id: string) => void;
}
