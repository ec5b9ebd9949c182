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

/** Kept between calls, since making a typed array takes as long as hundreds of links do. */
let scratch = { prefixOf: new Int32Array(0), inScopes: new Int32Array(0) };

/**
 * Sorts the conditions into scopes in one pass over the links, by walking each of them down the tree of prefixes.
 * Whether a condition is in a scope is as good as random, so these loops count with it and do not branch on it.
 */
export function structureOf(problem: Problem): Structure {
  const { logOdds, present } = problem;
  if (scratch.prefixOf.length <= logOdds.length) {
    scratch = { prefixOf: new Int32Array(logOdds.length + 1), inScopes: new Int32Array(logOdds.length + 1) };
  }
  const { prefixOf, inScopes } = scratch;
  prefixOf.fill(0, 0, logOdds.length);
  const starts = new Int32Array(logOdds.length);
  const prefixes = [newPrefix(undefined, -1)];
  let scoped = 0;
  let links = 0;
  for (let finding = 0; finding < present.length; finding++) {
    const { conditions, strengths } = present[finding];
    const firstNew = prefixes.length;
    links += conditions.length;
    for (let link = 0; link < conditions.length; link++) {
      const condition = conditions[link];
      if (strengths[link] === 0 || Math.abs(logOdds[condition]) === Infinity) continue;
      const prefix = prefixes[prefixOf[condition]];
      if (prefix.latestChild < firstNew) prefix.latestChild = prefixes.push(newPrefix(prefix, finding)) - 1;
      prefixOf[condition] = prefix.latestChild;
      inScopes[scoped] = condition;
      scoped += +(prefix.length === 1);
    }
  }

  const scopesByLength: Scope[][] = [];
  let end = 1;
  for (let place = 0; place < scoped; place++) {
    const condition = inScopes[place];
    const prefix = prefixes[prefixOf[condition]];
    starts[condition] = end += prefix.length;
    if (prefix.scope) {
      prefix.scope.conditions.push(condition);
    } else {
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
      if (causes.strengths[link] === 0) continue;
      // The conditions in no scope all write to place 0, which nothing reads.
      strengths[(starts[condition] -= +(starts[condition] > 0))] = causes.strengths[link];
    }
  }
  return { problem, scopes, starts, strengths, setUpWork: setUpWork(present.length, links, end) };
}

function newPrefix(parent: Prefix | undefined, finding: number): Prefix {
  return { parent, finding, length: parent ? parent.length + 1 : 0, latestChild: 0, scope: undefined };
}

function findingsOf(last: Prefix): number[] {
  const findings = new Array<number>(last.length);
  for (let prefix = last; prefix.parent; prefix = prefix.parent) findings[prefix.length - 1] = prefix.finding;
  return findings;
}
