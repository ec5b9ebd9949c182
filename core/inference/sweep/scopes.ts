import type { Problem } from '../problem.ts';
import { setUpWork } from './costs.ts';

/** Two or more present findings, with the uncertain conditions that are linked to exactly those. */
export interface Scope {
  /** By their place in `Problem.present`, ascending. */
  readonly findings: readonly number[];
  readonly conditions: number[];
}

/** A problem seen from the conditions' side. */
export interface Structure {
  readonly problem: Problem;
  /** The uncertain conditions that can cause a present finding. */
  readonly linked: readonly number[];
  /** Largest first. */
  readonly scopes: readonly Scope[];
  /** Where a condition's strengths start, in the order of its scope's findings; 0 for a condition in no scope. */
  readonly starts: Int32Array;
  readonly strengths: readonly number[];
  /** The work that a sweep takes apart from its tables. */
  readonly setUpWork: number;
}

/** The first findings of some scope. Together they form a tree, with the empty prefix at its root. */
interface Prefix {
  readonly parent: Prefix | undefined;
  readonly finding: number;
  readonly length: number;
  latestChild: number;
  scope: Scope | undefined;
}

/** Sorts the conditions into scopes in one pass over the links, by walking each of them down the tree of prefixes. */
export function structureOf(problem: Problem): Structure {
  const { logOdds, present } = problem;
  // Until the scopes are known, this holds each condition's prefix.
  const starts = new Int32Array(logOdds.length);
  const prefixes = [newPrefix(undefined, -1)];
  const linked: number[] = [];
  let links = 0;
  for (let finding = 0; finding < present.length; finding++) {
    const { conditions, strengths } = present[finding];
    const firstNew = prefixes.length;
    links += conditions.length;
    for (let link = 0; link < conditions.length; link++) {
      const condition = conditions[link];
      if (strengths[link] === 0 || Math.abs(logOdds[condition]) === Infinity) continue;
      const prefix = prefixes[starts[condition]];
      if (prefix.latestChild < firstNew) prefix.latestChild = prefixes.push(newPrefix(prefix, finding)) - 1;
      if (prefix.length === 0) linked.push(condition);
      starts[condition] = prefix.latestChild;
    }
  }

  const scopesByLength: Scope[][] = [];
  let end = 1;
  for (const condition of linked) {
    const prefix = prefixes[starts[condition]];
    starts[condition] = prefix.length === 1 ? 0 : (end += prefix.length);
    if (prefix.scope) {
      prefix.scope.conditions.push(condition);
    } else if (prefix.length > 1) {
      prefix.scope = { findings: findingsOf(prefix), conditions: [condition] };
      while (scopesByLength.length <= prefix.length) scopesByLength.push([]);
      scopesByLength[prefix.length].push(prefix.scope);
    }
  }
  const scopes: Scope[] = [];
  for (const sameLength of scopesByLength.reverse()) for (const scope of sameLength) scopes.push(scope);

  const strengths = new Array<number>(end);
  for (let finding = present.length - 1; finding >= 0; finding--) {
    const causes = present[finding];
    for (let link = 0; link < causes.conditions.length; link++) {
      const condition = causes.conditions[link];
      if (starts[condition] > 0 && causes.strengths[link] > 0) strengths[--starts[condition]] = causes.strengths[link];
    }
  }
  return { problem, linked, scopes, starts, strengths, setUpWork: setUpWork(present.length, links, end) };
}

function newPrefix(parent: Prefix | undefined, finding: number): Prefix {
  return { parent, finding, length: parent ? parent.length + 1 : 0, latestChild: 0, scope: undefined };
}

function findingsOf(last: Prefix): number[] {
  const findings = new Array<number>(last.length);
  for (let prefix = last; prefix.parent; prefix = prefix.parent) findings[prefix.length - 1] = prefix.finding;
  return findings;
}
