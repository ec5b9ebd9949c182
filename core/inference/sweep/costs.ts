/**
 * The cost model. A unit of work is about a nanosecond on a recent desktop core. Budgets count these units and never
 * clock time, so the same evidence always gets the same answer.
 */

/** Work for each table entry, forward and backward together, to open a finding and later close it. */
export const OPENING_WORK = 1.2;

/** The same, to fold in one condition with this many links. */
export function foldWork(links: number): number {
  return 1.3 + 0.82 * Math.floor(links / 3);
}

export const MAX_MERGED_FINDINGS = 7;
const MERGED_WORK = Array.from({ length: MAX_MERGED_FINDINGS + 1 }, (_, findings) => 1.77 * 1.5 ** (findings - 2));

/** The same, to fold in any number of conditions that were first merged into a table over this many findings. */
export function mergedWork(findings: number): number {
  return findings <= MAX_MERGED_FINDINGS ? MERGED_WORK[findings] : Infinity;
}

/** Tables past 2¹⁶ entries leave the processor's cache, and the largest are computed again from checkpoints. */
export function slowdownAt(peak: number): number {
  return peak <= 2 ** 16 ? 1 : 1 + 0.3 * (Math.log2(peak) - 16);
}

/** The work to build and start the steps of one sweep, from the counts of its findings, all links and the links in scopes. */
export function setUpWork(findings: number, links: number, scopeLinks: number): number {
  return 500 + 300 * findings + 10 * links + 60 * scopeLinks;
}
