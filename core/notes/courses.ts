import type { Course } from '../knowledge/evidence.ts';
import type { TreeNode } from '../knowledge/tree.ts';
import { isContent } from './candidates.ts';
import type { Sentence } from './sentences.ts';
import { termSet, wordSet } from './terms.ts';
import type { Time } from './times.ts';

/** Something that a sentence names. Only a present complaint can have a course. */
export interface Subject {
  readonly node: TreeNode;
  readonly places: readonly number[];
  readonly isComplaint: boolean;
}

type Aspect = Omit<Course, 'finding'>;

const ASPECT_WORDS = new Map<string, Aspect>(
  (
    [
      ['sudden suddenly abrupt abruptly acutely', { sudden: true }],
      ['gradual gradually insidious insidiously slowly progressive progressively', { sudden: false }],
      [
        'intermittent intermittently recurrent recurring episodic episodes attacks bouts spells periodic',
        { episodic: true },
      ],
      ['constant continuous unremitting', { episodic: false }],
    ] as const
  ).flatMap(([words, aspect]) => words.split(' ').map((word) => [word, aspect] as const)),
);

/** Before a time, these make it a rate or the length of one attack. */
const NOT_ITS_LENGTH = wordSet('every per times once twice each lasting lasts within after lmp age aged next / x');
/** After a time, these make it an interval or an age. */
const INTERVALS = wordSet('after later earlier before old pregnant gestation postpartum post apart overdue late');
const ONSET =
  termSet(`begin onset history develop since ago duration present complain symptom unwell ill last past about approximately
  around nearly almost going ongoing come came first worse problem well until over than`);
const ATTACKS = termSet('episode attack bout spell stiff stiffness');

/** Collects the time course of each complaint, sentence by sentence. The first thing said of each aspect stands. */
export class CourseCollector {
  readonly #courses = new Map<TreeNode, Course>();
  #latest: TreeNode[] = [];
  #first: TreeNode[] = [];
  /** Said before any complaint was named: "Unwell for 3 days. Cough and fever." */
  #pending: Aspect[] = [];

  get courses(): Course[] {
    return [...this.#courses.values()];
  }

  read({ words, section }: Sentence, times: readonly Time[], subjects: readonly Subject[]): void {
    if (section !== 'history') return;
    const parts: number[] = [];
    words.forEach(({ word }, at) => parts.push((parts[at - 1] ?? 0) + (word === ',' || word === 'but' ? 1 : 0)));
    const complaints = subjects.filter(({ isComplaint }) => isComplaint);
    const cues = [
      ...times
        .filter((time) => isLengthOfComplaint(words, time))
        .map(({ first, days }) => ({ at: first, aspect: { days } as Aspect })),
      ...words.flatMap(({ word }, at) =>
        ASPECT_WORDS.has(word) && isAspect(words, at) ? { at, aspect: ASPECT_WORDS.get(word) as Aspect } : [],
      ),
    ];

    const spreading: Aspect[] = [];
    for (const { at, aspect } of cues.filter((cue) => !words[cue.at].doubt)) {
      words[at].role ??= 'cue';
      const distance = ({ places }: Subject): number => Math.min(...places.map((place) => Math.abs(place - at)));
      const inPart = subjects
        .filter(({ places }) => parts[places[0]] === parts[at])
        .sort((a, b) => distance(a) - distance(b));
      if (inPart.length > 0) {
        if (
          !inPart[0].isComplaint &&
          !(inPart[0].node.parent && complaints.some(({ node }) => node.root === inPart[0].node.root))
        )
          continue;
        this.#record([inPart[0].node], aspect);
      } else {
        // "Takeaway 4/7 ago" dates something else.
        const strangers = words.filter(
          (word, place) =>
            parts[place] === parts[at] &&
            isContent(word) &&
            !word.role &&
            !ONSET.has(word.term) &&
            word.term !== 'pain',
        );
        if (
          aspect.days !== undefined &&
          strangers.length > (words[at].role === 'time' && words.some(({ word }) => word === 'ago') ? 0 : 2)
        )
          continue;
        const nearest = complaints.findLast(({ places }) => places[0] < at) ?? complaints[0];
        const targets = nearest
          ? [nearest.node]
          : aspect.days === undefined
            ? this.#latest.slice(0, 1)
            : [...this.#first, ...this.#latest];
        if (targets.length === 0) this.#pending.push(aspect);
        this.#record(targets, aspect);
      }
      if (aspect.days !== undefined) spreading.push(aspect);
    }

    const nodes = complaints.map(({ node }) => node);
    if (nodes.length === 0) return;
    // In "fever, cough and myalgia for 3 days" the one length serves all.
    for (const aspect of [...(spreading.length === 1 ? spreading : []), ...this.#pending.splice(0)])
      this.#record(nodes, aspect);
    this.#latest = nodes;
    if (this.#first.length === 0) this.#first = nodes;
  }

  #record(nodes: readonly TreeNode[], aspect: Aspect): void {
    for (const { id, root } of nodes) this.#courses.set(root, { finding: id, ...aspect, ...this.#courses.get(root) });
  }
}

function isLengthOfComplaint(words: Sentence['words'], { first, last, days }: Time): boolean {
  if (words[first].role !== 'time' || INTERVALS.has(words[last + 1]?.word) || words[last + 2]?.word === 'old')
    return false;
  const before = words
    .slice(Math.max(0, first - 4), first)
    .filter(({ word }) => !['for', 'about', 'around', 'up', 'to', 'approximately', 'was'].includes(word));
  const previous = before.at(-1);
  if (previous?.word === 'x' && words[first].kind === 'number') return true;
  if (previous && previous.word.startsWith('last') && days >= 1) return previous.word !== 'lasts';
  // "Twice a day" and "20 a day" are rates.
  const isRate =
    ['a', 'an'].includes(words[first].word) &&
    previous !== undefined &&
    words[first - 1].word !== 'for' &&
    words[last + 1]?.word !== 'ago' &&
    !['over', 'about', 'than', 'with', 'of'].includes(words[first - 1].word);
  const isAttack =
    days < 1 &&
    words[last + 1]?.word !== 'ago' &&
    words.some(
      ({ term, word }) =>
        ATTACKS.has(term) ||
        (/^last(s|ing|ed)?$/.test(word) && words[first - 1]?.word !== 'last' && words[first].word !== 'last'),
    ) &&
    words[first - 1]?.word !== 'since' &&
    first !== last;
  return !isRate && !isAttack && !NOT_ITS_LENGTH.has(previous?.word ?? '');
}

/** "Two episodes of vomiting" counts; it does not say that the illness comes and goes. */
function isAspect(words: Sentence['words'], at: number): boolean {
  const previous = words[at - 1];
  const isCounted =
    previous?.kind === 'number' || ['two', 'three', 'four', 'few', 'several', 'multiple'].includes(previous?.word);
  return !isCounted && !words.slice(Math.max(0, at - 3), at).some(({ term }) => term === 'no' || term === 'deny');
}
