/** −p log₂ p, which tends to 0 with p. */
export function surprise(chance: number): number {
  return chance > 0 ? -chance * Math.log(chance) * Math.LOG2E : 0;
}

/** The entropy of a yes or no, in bits. */
export function binaryEntropy(chance: number): number {
  return surprise(chance) + surprise(1 - chance);
}
