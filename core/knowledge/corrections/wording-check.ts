import { lexiconOf } from '../../notes/lexicon.ts';
import { toPhrase } from '../../notes/phrase.ts';
import { readNote } from '../../notes/read-note.ts';
import type { Model } from '../model.ts';
import type { Change } from './schema.ts';
import { refuse } from './working-copy.ts';

/**
 * A taught wording must really be read as taught, and must not take over one that already means something else.
 * `before` and `after` are the knowledge without and with the change.
 */
export function checkWording(before: Model, after: Model, change: Change): void {
  if (change.type !== 'wording' && change.type !== 'new-finding') return;
  const [text, means] = change.type === 'wording' ? [change.text, change.means] : [change.name, 'present'];
  const phrase = toPhrase(text);
  const owner = phrase && lexiconOf(before).synonymFor(phrase)?.nodes[0];
  if (owner) refuse(`"${text}" already means "${owner.entry.name}"`);
  const { answers } = readNote(after, text, { age: null, sex: null });
  if (change.type === 'wording' && !answers.some(({ id, state }) => id === change.finding && state === means)) {
    refuse(
      `Semeion would not read "${text}" that way. Leave out words such as "no" and "if", and add one that is more specific.`,
    );
  }
}
