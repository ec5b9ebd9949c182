import type { Course } from '../knowledge/evidence.ts';
import type { TreeNode } from '../knowledge/tree.ts';
import { courseCues, type Aspect, type Cue } from './course-cues.ts';
import { partAround } from './doubts/stretch.ts';
import { isContent } from './items.ts';
import type { Sentence, Word } from './sentences.ts';
import type { Statement } from './statements.ts';
import { termSet } from './terms.ts';
import type { Time } from './times.ts';

/** Words that may stand with a time without making it the time of something else. */
const ABOUT_THE_ILLNESS =
  termSet(`begin onset history develop since ago duration present complain symptom unwell ill last past
  about approximately around nearly almost going ongoing come came first worse problem well until over than pain`);
/** How many other words may stand with a length, and with a date ("takeaway 4/7 ago"). */
const STRANGERS = { length: 2, date: 0 };

/** Collects the time course of each complaint, sentence by sentence. The first thing said of each aspect stands. */
export class CourseCollector {
  readonly #courses = new Map<TreeNode, Course>();
  #first: TreeNode[] = [];
  #latest: TreeNode[] = [];
  /** Said before any complaint was named: "Unwell for 3 days. Cough and fever." */
  #pending: Aspect[] = [];

  get courses(): Course[] {
    return [...this.#courses.values()];
  }

  read({ words, section }: Sentence, times: readonly Time[], statements: readonly Statement[]): void {
    if (section !== 'history') return;
    const complaints = statements.filter(isComplaint);
    const lengths: Aspect[] = [];
    for (const cue of courseCues(words, times)) {
      words[cue.at].role ??= 'cue';
      const owners = this.#ownersOf(cue, words, statements, complaints);
      if (!owners) continue;
      if (owners.length === 0) this.#pending.push(cue.aspect);
      this.#record(owners, cue.aspect);
      if (cue.aspect.days !== undefined) lengths.push(cue.aspect);
    }

    const nodes = complaints.map(({ node }) => node);
    if (nodes.length === 0) return;
    // In "fever, cough and myalgia for 3 days" the one length serves all.
    for (const aspect of [...(lengths.length === 1 ? lengths : []), ...this.#pending.splice(0)])
      this.#record(nodes, aspect);
    this.#latest = nodes;
    if (this.#first.length === 0) this.#first = nodes;
  }

  /** The complaints that a cue describes, or undefined if it describes something else. */
  #ownersOf(
    { at, aspect }: Cue,
    words: readonly Word[],
    statements: readonly Statement[],
    complaints: readonly Statement[],
  ): TreeNode[] | undefined {
    const { from, to } = partAround(words, at);
    const distance = ({ places }: Statement): number => Math.min(...places.map((place) => Math.abs(place - at)));
    const [nearest] = statements
      .filter(({ places }) => places[0] >= from && places[0] < to)
      .sort((a, b) => distance(a) - distance(b));
    if (nearest) {
      const owner = isComplaint(nearest) ? nearest : complaints.find(({ node }) => node.root === nearest.node.root);
      const isEarlierComplaint = nearest.source === 'qualifier' && nearest.state === 'present';
      return owner ? [owner.node] : isEarlierComplaint ? [nearest.node.root] : undefined;
    }

    const part = words.slice(from, to);
    const strangers = part.filter((word) => isContent(word) && !word.role && !ABOUT_THE_ILLNESS.has(word.term));
    const isDate = part.some(({ word }) => word === 'ago');
    if (aspect.days !== undefined && strangers.length > (isDate ? STRANGERS.date : STRANGERS.length)) return undefined;
    const inSentence = complaints.findLast(({ places }) => places[0] < at) ?? complaints.at(0);
    if (inSentence) return [inSentence.node];
    return aspect.days === undefined ? this.#latest.slice(0, 1) : [...this.#first, ...this.#latest];
  }

  #record(nodes: readonly TreeNode[], aspect: Aspect): void {
    for (const { id, root } of nodes) this.#courses.set(root, { finding: id, ...aspect, ...this.#courses.get(root) });
  }
}

function isComplaint({ node: { root }, state, source }: Statement): boolean {
  const isSymptom = !('category' in root.entry) && ['history', 'examination', undefined].includes(root.entry.kind);
  return isSymptom && state === 'present' && source === 'synonym';
}
