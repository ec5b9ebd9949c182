import { createHash } from 'node:crypto';
import Database from 'better-sqlite3';
import { InputError } from '../../core/errors.ts';
import type { Knowledge, Section } from '../../core/knowledge/schema.ts';
import { readUserFile, writeUserFile } from '../files.ts';

/** "SmKn", which marks a SQLite file as a knowledge pack. */
const APPLICATION_ID = 0x536d4b6e;
const FORMAT_VERSION = 1;

const TABLES: Record<Section, string> = {
  conditions: 'conditions',
  findings: 'findings',
  riskFactors: 'risk_factors',
  measures: 'measures',
  alerts: 'alerts',
};

// Entries are JSON so that a pack holds the sources whole; the `links` view serves anyone who opens it with SQL.
const SCHEMA = `
  CREATE TABLE pack (checksum TEXT NOT NULL, header TEXT NOT NULL) STRICT;
  ${Object.values(TABLES)
    .map((table) => `CREATE TABLE ${table} (id TEXT NOT NULL UNIQUE, entry TEXT NOT NULL) STRICT;`)
    .join('\n')}
  CREATE VIEW links AS
    SELECT conditions.id AS condition, link.key AS finding, link.value AS strength
    FROM conditions, json_each(entry, '$.links') AS link;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
`;

export interface Pack {
  readonly knowledge: Knowledge;
  /** SHA-256 of the content, in hexadecimal. */
  readonly checksum: string;
}

/** Writes the whole pack or nothing, and returns its checksum. */
export function writePack(path: string, knowledge: Knowledge): string {
  const database = new Database(':memory:');
  try {
    database.exec(SCHEMA);
    for (const [section, table] of Object.entries(TABLES)) {
      const insert = database.prepare(`INSERT INTO ${table} VALUES (?, ?)`);
      for (const entry of knowledge[section as Section]) insert.run(entry.id, JSON.stringify(entry));
    }
    const { about, population, taxonomies } = knowledge;
    database.prepare("INSERT INTO pack VALUES ('', ?)").run(JSON.stringify({ about, population, taxonomies }));
    const checksum = checksumOf(contentOf(database));
    database.prepare('UPDATE pack SET checksum = ?').run(checksum);
    writeUserFile(path, database.serialize());
    return checksum;
  } finally {
    database.close();
  }
}

export function readPack(path: string): Pack {
  const bytes = readUserFile(path);
  let database: Database.Database | undefined;
  try {
    database = new Database(bytes, { readonly: true });
    if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
      throw new InputError(`${path} is not a knowledge pack`);
    }
    if (Number(database.pragma('user_version', { simple: true })) > FORMAT_VERSION) {
      throw new InputError(`${path} was made by a newer version of Semeion`);
    }
    const content = contentOf(database);
    const checksum = checksumOf(content);
    if (checksum !== database.prepare('SELECT checksum FROM pack').pluck().get()) {
      throw new InputError(`${path} is damaged: its content does not match its checksum`);
    }
    const [header, ...sections] = content.map((json) => JSON.parse(json));
    const entries = Object.keys(TABLES).map((section, index) => [section, sections[index]]);
    return { knowledge: { ...header, ...Object.fromEntries(entries) }, checksum };
  } catch (error) {
    if (!(error instanceof Database.SqliteError)) throw error;
    throw new InputError(`${path} is not a knowledge pack, or is damaged (${error.message})`);
  } finally {
    database?.close();
  }
}

/** The header, then each section, as JSON. */
function contentOf(database: Database.Database): string[] {
  const queries = Object.values(TABLES).map(
    (table) =>
      `SELECT '[' || coalesce(group_concat(entry), '') || ']' FROM (SELECT entry FROM ${table} ORDER BY rowid)`,
  );
  return ['SELECT header FROM pack', ...queries].map((query) => String(database.prepare(query).pluck().get()));
}

function checksumOf(content: readonly string[]): string {
  return content.reduce((hash, json) => hash.update(json), createHash('sha256')).digest('hex');
}
