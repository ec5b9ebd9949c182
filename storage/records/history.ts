import type { Database } from 'better-sqlite3';
import type { Snapshot } from '../../core/consultation/snapshot.ts';
import type { Records, Status, Summary } from './records.ts';

const COMPLAINT_LENGTH = 160;
const MAX_QUERY_WORDS = 20;
/** Letters that Unicode does not split into a plain letter and a mark. */
const PLAIN: Readonly<Record<string, string>> = { ł: 'l', ø: 'o', đ: 'd', ð: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

type Description = Omit<Summary, 'id' | 'status'>;
type Described = Pick<Snapshot, 'startedAt' | 'age' | 'sex' | 'patientName' | 'note' | 'findings' | 'diagnosis'>;

const presentFindings = ({ findings }: Described): string[] =>
  findings.filter(({ state }) => state === 'present').map(({ name }) => name);

export function describe(snapshot: Described): Description {
  const { startedAt, age, sex, patientName, note, diagnosis } = snapshot;
  const complaint = note.trim().replace(/\s+/g, ' ') || presentFindings(snapshot).join(', ');
  return {
    startedAt,
    age,
    sex,
    patientName,
    complaint: complaint.slice(0, COMPLAINT_LENGTH).toWellFormed(),
    diagnosis: diagnosis?.name ?? '',
  };
}

/** Runs of letters and digits, without case or accents: "lucja" finds "Łucja". */
function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter);
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function searchableWords(snapshot: Snapshot): string[] {
  const { patientName, note, diagnosis } = snapshot;
  // "O'Brien" is also found as "obrien", and the number "943 476 5919" without its spaces.
  const joinedName = patientName.replace(/['’]|(?<=\d)[ -](?=\d)/g, '');
  const texts = [patientName, joinedName, note, ...presentFindings(snapshot), diagnosis?.name, diagnosis?.icd10];
  return wordsOf(texts.join(' '));
}

/** Indexing the status as a word that nobody can type lets the index do the filtering. */
const statusWord = (status: Status): string => `§${status}`;

export interface History {
  readonly search: Records['search'];
  /** Indexes the consultations that changed. Typing leaves this for later, since it costs more than the save. */
  catchUp(): void;
  forget(number: number): void;
}

export function createHistory(db: Database, snapshotAt: (number: number) => Snapshot | null): History {
  type Row = { id: string; status: Status; summary: string };
  const list = (rest: string): ((parameters: object) => Row[]) => {
    const rows = db.prepare<object, Row>(`SELECT id, status, summary FROM ${rest} DESC LIMIT :limit OFFSET :offset`);
    return (parameters) => rows.all(parameters);
  };
  const all = list('consultations ORDER BY number');
  const byStatus = list('consultations WHERE status = :status ORDER BY number');
  const matching = list(
    'search JOIN consultations ON number = search.rowid WHERE search MATCH :match ORDER BY search.rowid',
  );
  const stale = db.prepare<[], { number: number; status: Status }>(
    'SELECT number, status FROM consultations WHERE is_indexed = 0',
  );
  const remove = db.prepare('DELETE FROM search WHERE rowid = ?');
  const add = db.prepare('INSERT OR REPLACE INTO search (rowid, words) VALUES (?, ?)');
  const markIndexed = db.prepare('UPDATE consultations SET is_indexed = 1 WHERE number = ?');

  const catchUp = db.transaction(() => {
    for (const { number, status } of stale.all()) {
      const snapshot = snapshotAt(number);
      const words = new Set([statusWord(status), ...(snapshot ? searchableWords(snapshot) : [])]);
      add.run(BigInt(number), [...words].join(' '));
      markIndexed.run(number);
    }
  });

  return {
    catchUp,
    forget: (number) => void remove.run(BigInt(number)),
    search({ text = '', status, limit, offset = 0 }) {
      const terms = [...new Set(wordsOf(text))].slice(0, MAX_QUERY_WORDS).map((word) => `"${word}"*`);
      if (terms.length > 0) catchUp();
      const match = [...terms, ...(status ? [`"${statusWord(status)}"`] : [])].join(' ');
      const rows = terms.length > 0 ? matching : status ? byStatus : all;
      return rows({ match, status, limit, offset }).map(({ summary, ...row }) => ({
        ...row,
        ...(JSON.parse(summary) as Description),
      }));
    },
  };
}
