import type { Causes } from '../inference/problem.ts';
import { memoize } from '../memo.ts';
import type { States } from './evidence.ts';
import type { FindingNode, Model } from './model.ts';

/** No cause is certain to give a detail with its parent, so that one denial cannot rule the cause out. */
const MAX_CONDITIONAL = 0.97;
/** A condition linked only to a detail is taken to give that detail in this share of the parent's cases. */
const DETAIL_OF_UNWRITTEN_PARENT = 0.9;
/** What is left of the usual share of a group's other answers when a condition's own answers fill the group. */
const MIN_GROUP_REMAINDER = 0.4;

/**
 * A root finding with all its details, and their causes. Each array has one slot for each of `conditions` and a last
 * one for the leak. A cause gives the root, then each detail of what it gave, independently.
 */
export interface Family {
  readonly root: FindingNode;
  readonly conditions: Int32Array;
  /** P(a cause gives the finding | it gives the finding's parent). For the root, its strength. */
  conditional(finding: FindingNode): Float64Array;
  /** P(a cause gives the finding): written, inherited from the parent or derived from a detail. */
  strengths(finding: FindingNode): Float64Array;
}

const families = memoize((model: Model) => memoize((root: FindingNode) => buildFamily(model, root)));

export function familyOf(model: Model, finding: FindingNode): Family {
  return families(model)(finding.root);
}

/** One finding's causes when nothing else in its family is known. */
export function causesOf(model: Model, finding: FindingNode): Causes {
  const family = familyOf(model, finding);
  return toCauses(finding.id, family, family.strengths(finding));
}

export function toCauses(id: string, { conditions }: Family, slots: Float64Array): Causes {
  return { id, conditions, strengths: slots.subarray(0, conditions.length), leak: slots[conditions.length] };
}

function buildFamily(model: Model, root: FindingNode): Family {
  const conditions = Int32Array.from(model.conditionsOfRoot.get(root) ?? []);
  const leakSlot = conditions.length;

  /** The strengths as written, NaN where a cause is silent. */
  const own = memoize((finding: FindingNode) => {
    const slots = new Float64Array(leakSlot + 1).fill(NaN);
    const links = model.linksTo.get(finding) ?? [];
    for (let at = 0; at < links.length; at += 2) slots[links[at]] = links[at + 1];
    slots[leakSlot] = finding.entry.leak ?? NaN;
    return slots;
  });

  /** The least strength that what is written at or below a finding calls for. */
  const least = memoize((finding: FindingNode): Float64Array => {
    const slots = new Float64Array(leakSlot + 1);
    for (const below of finding.children.map(least)) {
      for (let slot = 0; slot <= leakSlot; slot++) if (below[slot] > slots[slot]) slots[slot] = below[slot];
    }
    const mine = own(finding);
    for (let slot = 0; slot <= leakSlot; slot++) {
      const ceiling = Math.max(slots[slot], Math.min(MAX_CONDITIONAL, slots[slot] / DETAIL_OF_UNWRITTEN_PARENT));
      slots[slot] = Number.isNaN(mine[slot]) ? ceiling : mine[slot];
    }
    return slots;
  });

  const remainders = memoize((parent: FindingNode) => groupRemainders(parent, strengths(parent), least));

  const strengths = memoize((finding: FindingNode): Float64Array => {
    if (!finding.parent) return least(finding);
    const { share = 0, group } = finding.entry;
    const remainder = remainders(finding.parent).get(group);
    const [mine, needed] = [own(finding), least(finding)];
    return strengths(finding.parent).map((parent, slot) => {
      const inherited = Number.isNaN(mine[slot]) ? parent * share * (remainder?.[slot] ?? 1) : 0;
      return Math.min(parent * MAX_CONDITIONAL, Math.max(inherited, needed[slot]));
    });
  });

  const conditional = memoize((finding: FindingNode): Float64Array => {
    if (!finding.parent) return strengths(finding);
    const parent = strengths(finding.parent);
    return strengths(finding).map((strength, slot) => strength && strength / parent[slot]);
  });

  return { root, conditions, conditional, strengths };
}

/**
 * A group's answers are mostly alternatives. A condition that puts its pain in the right lower quadrant leaves less than
 * the usual share for the other quadrants: (1 − its own share of the answers it names) / (1 − their usual share).
 */
function groupRemainders(
  parent: FindingNode,
  parentStrengths: Float64Array,
  named: (finding: FindingNode) => Float64Array,
): Map<string | undefined, Float64Array> {
  const groups = Map.groupBy(parent.children, ({ entry }) => entry.group);
  groups.delete(undefined);
  return new Map(
    groups.entries().map(([group, answers]) => {
      const figures = answers.map(named);
      const remainder = parentStrengths.map((parentStrength, slot) => {
        let [ownRest, usualRest] = [1, 1];
        answers.forEach(({ entry }, answer) => {
          if (figures[answer][slot] === 0) return;
          ownRest *= 1 - Math.min(1, figures[answer][slot] / parentStrength);
          usualRest *= 1 - (entry.share ?? 0);
        });
        return ownRest >= usualRest ? 1 : Math.max(MIN_GROUP_REMAINDER, ownRest / usualRest);
      });
      return [group, remainder];
    }),
  );
}

export interface FamilyEvidence {
  /** For each slot, the chance that the cause gives none of the absent findings. It multiplies a condition's odds. */
  readonly spared: Float64Array;
  /** If the root is present: the chance that the cause gives all the present findings, given that it is spared. */
  readonly strengths: Float64Array | undefined;
}

/**
 * Reduces all that is known of one complaint to at most one present finding, so that a parent is never counted twice.
 * One cause is taken to account for all the complaint's details. With the parent present and one child absent this is
 * (p − c)/(1 − c). `states` must include the implied ones.
 */
export function familyEvidence(family: Family, states: States): FamilyEvidence {
  const size = family.conditions.length + 1;

  /** Given the parent: the chance of no absent finding from here down, and of that with all the present ones too. */
  function chances(finding: FindingNode): { spared: Float64Array; matched: Float64Array } | undefined {
    const state = states.get(finding.id);
    if (state === 'absent') {
      const spared = family.conditional(finding).map((chance) => 1 - chance);
      return { spared, matched: spared };
    }
    const below = finding.children.flatMap((child) => chances(child) ?? []);
    if (!state && below.length === 0) return undefined;
    const given = family.conditional(finding);
    const [spared, matched] = [new Float64Array(size), new Float64Array(size)];
    for (let slot = 0; slot < size; slot++) {
      let [sparedBelow, matchedBelow] = [given[slot], given[slot]];
      for (const child of below) {
        sparedBelow *= child.spared[slot];
        matchedBelow *= child.matched[slot];
      }
      spared[slot] = 1 - given[slot] + sparedBelow;
      matched[slot] = state ? matchedBelow : spared[slot];
    }
    return { spared, matched };
  }

  const known = chances(family.root);
  if (!known) return { spared: new Float64Array(size).fill(1), strengths: undefined };
  const { spared, matched } = known;
  const isPresent = states.get(family.root.id) === 'present';
  return { spared, strengths: isPresent ? matched.map((chance, slot) => chance && chance / spared[slot]) : undefined };
}
