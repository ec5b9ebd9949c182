/** A subject and its place or kind: "Skin change on the face", "Where is the pain: forehead". */
const SUBJECT_AND_REST = /^(.*)(?:: | (?:on|in|to) the )(.+)$/;

/** Drops a subject that most of a question's answers repeat, since the question already says it. */
export function shortLabels(labels: readonly string[]): string[] {
  const parts = labels.map((label) => SUBJECT_AND_REST.exec(label));
  const counts = Map.groupBy(parts, (part) => part?.[1]);
  return parts.map((part, index) => {
    const sharing = (part && counts.get(part[1])?.length) ?? 0;
    return part && sharing > 1 && 2 * sharing >= labels.length
      ? part[2][0].toUpperCase() + part[2].slice(1)
      : labels[index];
  });
}
