import words from 'an-array-of-english-words/index.json' with { type: 'json' };
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { isEnglish } from '../../../core/notes/english/is-english.ts';

it('knows every word of the list, and no other', async () => {
  expect(words.filter((word) => !isEnglish(word))).toEqual([]);
  const known = new Set(words);
  await fc.assert(fc.property(fc.stringMatching(/^[a-z",]{0,4}$/), (word) => isEnglish(word) === known.has(word)));
});
