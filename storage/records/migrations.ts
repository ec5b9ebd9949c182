import type { Database } from 'better-sqlite3';

/** Entry n takes a file from format n to n + 1. A released entry never changes. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE consultations (
     -- The start in milliseconds, raised until it is unique, so that every index is in order of time.
     number INTEGER PRIMARY KEY,
     id TEXT NOT NULL UNIQUE,
     status TEXT NOT NULL DEFAULT 'open',
     was_finished INTEGER NOT NULL DEFAULT 0,
     is_indexed INTEGER NOT NULL DEFAULT 0,
     follows TEXT,
     provenance TEXT NOT NULL,
     summary TEXT NOT NULL
   ) STRICT;
   CREATE INDEX by_status ON consultations (status);
   CREATE INDEX unindexed ON consultations (is_indexed) WHERE is_indexed = 0;
   CREATE TABLE events (
     number INTEGER NOT NULL REFERENCES consultations ON DELETE CASCADE,
     position INTEGER NOT NULL,
     event TEXT NOT NULL,
     PRIMARY KEY (number, position)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE snapshots (
     number INTEGER PRIMARY KEY REFERENCES consultations ON DELETE CASCADE,
     deflated BLOB NOT NULL
   ) STRICT;
   CREATE VIRTUAL TABLE search USING fts5(words, tokenize = ascii, detail = none, columnsize = 0, prefix = '1 2 3');
   INSERT INTO search (search, rank) VALUES ('secure-delete', 1);
   CREATE TABLE audit (at TEXT NOT NULL, who TEXT NOT NULL, action TEXT NOT NULL, consultation TEXT) STRICT;
   CREATE INDEX by_consultation ON audit (consultation);
   CREATE TABLE account (clinician TEXT NOT NULL) STRICT;
   INSERT INTO account VALUES ('');`,
];

export function formatOf(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

/** Applies all that the file lacks, or none. */
export function migrate(db: Database, migrations: readonly string[]): void {
  db.transaction(() => {
    for (const migration of migrations.slice(formatOf(db))) db.exec(migration);
    db.pragma(`user_version = ${migrations.length}`);
  })();
}
