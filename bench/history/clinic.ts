import { randomUUID } from 'node:crypto';
import { assess } from '../../core/consultation/assess.ts';
import { findingsOf } from '../../core/consultation/findings.ts';
import { toSnapshot, type Snapshot } from '../../core/consultation/snapshot.ts';
import { EMPTY_STATE } from '../../core/consultation/state.ts';
import { createRandom, randomIndex } from '../../core/random.ts';
import { loadBundledModel } from '../../storage/knowledge/bundled.ts';
import type { Store } from '../../storage/records/store.ts';
import { createTables } from '../../storage/records/tables.ts';

const SYLLABLES = 'an bel chi da el fer go ha in jo ka lu ma no o pa qui ro sa ti u vi wa son'.split(' ');
const FIRST_START = Date.UTC(2007, 0, 1);
const MS_APART = 600_000;
const AT_ONCE = 5000;

export interface Clinic {
  /** Adds made-up consultations until it has added `count` in all. */
  fill(store: Store, count: number, assessedUpTo: number): void;
  /** Names, complaints and numbers, cut off at any letter as they are while being typed. */
  queries(count: number): string[];
}

export function createClinic(): Clinic {
  const model = loadBundledModel();
  const { findings, conditions, about } = model.knowledge;
  const random = createRandom(1);
  const several = (count: number, make: () => string): string[] => Array.from({ length: count }, make);
  /** As in a clinic, a few are very common and most are rare. */
  const pick = <T>(items: readonly T[]): T => items[Math.floor(items.length * random() ** 4)];
  const name = (): string => several(2 + randomIndex(random, 2), () => pick(SYLLABLES)).join('');
  const finding = (): string => pick(findings).name;
  const number = (): string => String(1e9 + randomIndex(random, 9e9));

  const state = { ...EMPTY_STATE, age: 58, note: 'Cough 3/7, fever, short of breath, chest pain. No haemoptysis.' };
  const read = findingsOf(model, state);
  const provenance = {
    id: '',
    startedAt: '',
    author: 'Dr Bench',
    knowledge: { ...about, checksum: '' },
    appVersion: '',
  };
  const template = toSnapshot(provenance, state, read, assess(model, read.evidence));
  let added = 0;

  function next(isAssessed: boolean): Snapshot {
    return {
      ...template,
      id: randomUUID(),
      startedAt: new Date(FIRST_START + MS_APART * added++).toISOString(),
      patientName: `${name()} ${name()} ${number()}`,
      note: `${several(6, finding).join(', ')}. No ${several(3, finding).join(' or ')}.`,
      diagnosis: { name: pick(conditions).name },
      assessment: isAssessed ? template.assessment : null,
    };
  }

  return {
    fill({ file: { db } }, count, assessedUpTo) {
      const tables = createTables(db);
      const addSome = db.transaction(() => {
        for (const end = Math.min(count, added + AT_ONCE); added < end;) {
          const snapshot = next(added < assessedUpTo);
          const { id, startedAt, patientName, note } = snapshot;
          tables.create({ ...provenance, id, startedAt });
          tables.saveEvent(id, 0, { type: 'patient-name', text: patientName }, '');
          tables.saveEvent(id, 1, { type: 'note', text: note }, '');
          tables.saveSnapshot(snapshot);
          tables.setStatus(id, added % 1000 === 0 ? 'parked' : 'finished');
        }
      });
      while (added < count) addSome();
    },
    queries(count) {
      const kinds = [name, finding, number, () => `${name()} ${name()}`, () => `${name()} ${finding()}`];
      return several(count, () => {
        const query = kinds[randomIndex(random, kinds.length)]();
        return query.slice(0, 1 + randomIndex(random, query.length));
      });
    },
  };
}
