import type { Candidate } from './candidates.ts';
import { FEEL, isNegating, NO } from './items.ts';
import type { Word } from './sentences.ts';

/** Leaves out the wordings that are there only by the accident of two others standing near each other. */
export function withoutAccidents(candidates: readonly Candidate[], words: readonly Word[]): Candidate[] {
  const named = new Map(
    candidates
      .filter(({ entry, isElliptic }) => entry.kind === 'synonym' && !isElliptic)
      .map(({ entry, places }) => [places.join(), entry.nodes[0].root]),
  );
  const literal = candidates.filter(
    ({ entry, places, isLiteral }) => isLiteral && places.length > 1 && entry.kind === 'synonym',
  );
  return candidates.filter(({ entry, places, isLiteral, gap, breaks }) => {
    // "Severe epigastric pain through to the back" has no severe back pain: that pain has its place.
    const takesHead = ({ entry: other, places: [first, ...rest] }: Candidate): boolean =>
      other.nodes[0].root !== entry.nodes[0].root &&
      first > places[0] &&
      !places.includes(first) &&
      rest.some((at) => places.includes(at));
    if (gap > 1 && breaks === 0 && literal.some(takesHead)) return false;
    // "Her feet feel cold" does not say that she does.
    const isOfAPart = (other: Candidate): boolean => other.places.join() === [places[0] - 1, places[1]].join();
    if (words[places[0]].term === FEEL && places.length === 2 && candidates.some(isOfAPart)) return false;
    // In "chest pain not eased by rest" the negation stands between a finding and its detail.
    const denied = places.findIndex(
      (at, index) => index > 0 && words.slice(places[index - 1] + 1, at).some(({ term }) => isNegating(term)),
    );
    if (denied > 0 && named.has(places.slice(0, denied).join())) return false;
    // "No sputum" denies the sputum, whatever else it may be a wording of. "Not gaining weight" is a finding.
    const negation = places.findIndex((at) => words[at].term === NO && !(isLiteral && words[at].word === 'not'));
    if (negation >= 0 && entry.kind !== 'normal' && named.has(places.slice(negation + 1).join())) return false;
    // "Smoker's cough" is one finding, but "smoker with a cough" is two.
    const parts = places.map((at) => named.get(`${at}`));
    return isLiteral || parts.includes(undefined) || new Set(parts).size < 2;
  });
}
