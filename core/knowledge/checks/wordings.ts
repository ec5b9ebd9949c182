import { toPhrase } from '../../notes/phrase.ts';
import type { Model } from '../model.ts';
import type { Fault } from './fault.ts';

/** Wordings that two findings claim. They are compared as the reader sees them, so word order and inflection do not count. */
export function* wordingFaults(model: Model): Generator<Fault> {
  const owners = new Map<string, string>();
  for (const field of ['name', 'synonyms', 'qualifiers'] as const) {
    for (const section of ['findings', 'riskFactors'] as const) {
      for (const { id, entry, parent, root } of model[section].values()) {
        for (const wording of [entry[field] ?? []].flat()) {
          const isQualifier = field === 'qualifiers';
          const phrase = toPhrase(wording, isQualifier ? 'qualifier' : 'standalone');
          const key = `${isQualifier ? (parent ?? root).id : ''}/${phrase?.key}`;
          const owner = owners.get(key) ?? id;
          owners.set(key, owner);
          const path = [section, id, field] as const;
          if (!phrase) yield { path, message: `"${wording}" has only filler words` };
          else if (owner !== id) yield { path, message: `"${wording}" is also claimed by "${owner}"` };
        }
      }
    }
  }
}
