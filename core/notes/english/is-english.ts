import list from '#english-words';

/** A binary search in the text of a sorted JSON list, which spares making its 275,000 strings at each start. */
export function isEnglish(word: string): boolean {
  let [low, high] = [0, list.lastIndexOf('"')];
  while (low < high) {
    const start = list.indexOf('"', list.lastIndexOf(',', (low + high) >>> 1)) + 1;
    const end = list.indexOf('"', start);
    const found = list.slice(start, end);
    if (found === word) return true;
    if (found < word) low = end + 1;
    else high = start - 2;
  }
  return false;
}
