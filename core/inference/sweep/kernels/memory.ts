/**
 * The sweep's inner loops each run once over tables that lie at given offsets in `memory`. A table's index has a bit
 * for each open finding, set if the finding has been caused. They only add and multiply non-negative numbers.
 *
 * Forward tables hold the chance of each state. The backward table, `weights`, holds the chance that the rest of the
 * sweep causes every finding still missing from that state, so each backward loop is its forward loop transposed.
 *
 * `i = ((i | mask) + 1) & ~mask` visits the indices without the bits of `mask`; `| 0` spares overflow checks.
 */

/**
 * One constant array makes the loops about 30% faster than arrays passed in, and fixes the most that a sweep can take
 * at 256 MB. The system backs only the pages that are written. An import is not compiled as a constant, so each file
 * of loops gives it a name of its own.
 */
export const memory = new Float64Array(2 ** 25);

/** Where the loops find their arguments that are not whole numbers, and where they leave their two sums. */
export const shares = new Float64Array(5);
export const sums = new Float64Array(2);

/** Places in `shares`, after the strengths of three links: the chances that the condition is present and absent. */
export const YES = 3;
export const NO = 4;
