import type { StatedFinding } from '../../core/consultation/findings.ts';

/**
 * The findings worth a chip. One measurement decides several: 38.4 °C is a raised temperature, but neither a high nor a
 * low one. What it makes present is shown, or failing that the first thing that it makes absent.
 */
export function prominent(findings: readonly StatedFinding[]): StatedFinding[] {
  const shownFor = (value: string): StatedFinding | undefined => {
    const measured = findings.filter((finding) => finding.value === value);
    return measured.find(({ state }) => state === 'present') ?? measured[0];
  };
  return findings.filter(
    (finding) => finding.state === 'present' || !finding.value || shownFor(finding.value) === finding,
  );
}
