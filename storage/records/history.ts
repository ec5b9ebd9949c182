import type { Database } from 'better-sqlite3';
import type { Snapshot } from '../../core/consultation/snapshot.ts';
import type { Records, Status, Summary } from './records.ts';

const COMPLAINT_LENGTH = 160;
const MAX_QUERY_WORDS = 20;
/** The search table has an index of its own for each prefix up to this length. */
const INDEXED_PREFIX_LENGTH = 3;
const MAX_COMPLETIONS = 32;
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

  db.exec('CREATE VIRTUAL TABLE IF NOT EXISTS temp.terms USING fts5vocab(main, search, instance)');
  const firstTermFrom = db.prepare<[string], string>('SELECT term FROM terms WHERE term >= ? LIMIT 1').pluck();

  /**
   * For an unindexed prefix FTS5 reads every match before it gives the first, while for a whole word it reads no more
   * than is asked for. So a prefix that only a few words complete is replaced by those words.
   */
  function startingWith(prefix: string): string {
    if ([...prefix].length <= INDEXED_PREFIX_LENGTH) return `"${prefix}"*`;
    const words = new Set([prefix]);
    // "!" sorts before every letter and digit, so each step lands on the next word.
    for (let word = firstTermFrom.get(prefix); word?.startsWith(prefix); word = firstTermFrom.get(`${word}!`)) {
      if (words.add(word).size > MAX_COMPLETIONS) return `"${prefix}"*`;
    }
    return `("${[...words].join('" OR "')}")`;
  }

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
      const words = [...new Set(wordsOf(text))].slice(0, MAX_QUERY_WORDS);
      if (words.length > 0) catchUp();
      const match = [...words.map(startingWith), ...(status ? [`"${statusWord(status)}"`] : [])].join(' AND ');
      const rows = words.length > 0 ? matching : status ? byStatus : all;
      return rows({ match, status, limit, offset }).map(({ summary, ...row }) => ({
        ...row,
        ...(JSON.parse(summary) as Description),
      }));
    },
  };
}
