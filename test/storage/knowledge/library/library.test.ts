import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readNote } from '../../../../core/notes/read-note.ts';
import { Library } from '../../../../storage/knowledge/library/library.ts';
import { writePack } from '../../../../storage/knowledge/pack.ts';
import { smallModel } from '../../../support/small-model.ts';
import { file } from '../scratch.ts';

const BY = { author: 'Dr Test', at: '2026-01-01T10:00:00.000Z' };
const STRONGER = { type: 'link', condition: 'flu', finding: 'fever', strength: 0.9 };

const knowledgeOf = (name, version, conditions = { flu: { prior: 0.01, links: { fever: 0.5 } } }) =>
  smallModel({
    about: { name, version, origin: 'Test', notice: 'For tests.' },
    conditions,
    findings: { fever: { leak: 0.01 }, cough: { leak: 0.01 } },
  }).knowledge;

function newPlaces() {
  const home = crypto.randomUUID();
  const places = { folder: file(`${home}/library`), bundled: file(`${home}/bundled.sqlite`) };
  writePack(places.bundled, knowledgeOf('Bundled', '1'));
  return places;
}

const install = (library, knowledge) => library.shelf.install(knowledge.about, (path) => writePack(path, knowledge));
const nameOf = (library) => library.inUse.model.knowledge.about.name;
const strengthOf = (library) => library.inUse.model.conditions[0].links.fever;

describe('packs', () => {
  it('switches, remembers the choice and goes back', async () => {
    const places = newPlaces();
    const first = new Library(places);
    const id = await install(first, knowledgeOf('Ours', '1'));
    first.use(id);
    const second = new Library(places);
    expect(nameOf(second)).toBe('Ours');
    expect(() => second.shelf.remove(id)).toThrow(/Switch to another pack/);
    second.use(second.shelf.contents().previous);
    expect(nameOf(second)).toBe('Bundled');
    second.shelf.remove(id);
    expect(readdirSync(places.folder)).toEqual(['packs.json']);
  });

  it('goes on with the bundled pack, and says so, when the chosen one is gone; installing it again mends that', async () => {
    const places = newPlaces();
    const id = await install(new Library(places), knowledgeOf('Ours', '1'));
    new Library(places).use(id);
    rmSync(join(places.folder, `${id}.sqlite`));
    const library = new Library(places);
    expect([nameOf(library), ...library.inUse.problems]).toEqual(['Bundled', expect.stringMatching(/in use instead/)]);
    expect(await install(library, knowledgeOf('Ours', '1'))).toBe(id);
    expect(nameOf(new Library(places))).toBe('Ours');
  });

  it("keeps to the pack of the clinic's policy", () => {
    const prescribed = file('prescribed.sqlite');
    writePack(prescribed, knowledgeOf('Clinic', '1'));
    const library = new Library({ ...newPlaces(), prescribed });
    expect(nameOf(library)).toBe('Clinic');
    expect(() => library.use(null)).toThrow(/policy/);
  });
});

describe('corrections', () => {
  it('outlast an upgrade, stay with their own pack, and can be undone and restored', async () => {
    const places = newPlaces();
    new Library(places).correct(STRONGER, BY);
    writePack(places.bundled, knowledgeOf('Bundled', '2'));
    const library = new Library(places);
    expect(strengthOf(library)).toBe(0.9);
    const [{ id, author, version }] = library.inUse.outcomes;
    expect([author, version]).toEqual(['Dr Test', '1']);
    library.setUndone(id, BY);
    expect([strengthOf(library), library.inUse.outcomes[0].undone]).toEqual([0.5, BY]);
    library.setUndone(id, undefined);
    expect(strengthOf(library)).toBe(0.9);
    library.use(await install(library, knowledgeOf('Ours', '1')));
    expect(strengthOf(library)).toBe(0.5);
  });

  it('go to a colleague once, after a preview, and only for the same pack', async () => {
    const [mine, theirs] = [new Library(newPlaces()), new Library(newPlaces())];
    mine.correct(STRONGER, BY);
    mine.exportCorrections(file('shared.json'));
    const offered = theirs.previewCorrections(file('shared.json'));
    expect([offered[0].text, strengthOf(theirs)]).toEqual(['flu → fever: strength 90% (was 50%)', 0.5]);
    theirs.adoptCorrections(offered);
    expect(theirs.inUse.outcomes).toEqual(mine.inUse.outcomes);
    expect(theirs.previewCorrections(file('shared.json'))).toEqual([]);
    theirs.use(await install(theirs, knowledgeOf('Ours', '1')));
    expect(() => theirs.previewCorrections(file('shared.json'))).toThrow(/pack "Bundled"/);
  });

  it('teach the reader a phrase at once, but not one that it would misread', () => {
    const library = new Library(newPlaces());
    const teach = (text, means = 'present') => library.correct({ type: 'wording', finding: 'fever', text, means }, BY);
    const read = (note) => readNote(library.inUse.model, note, { age: null, sex: null }).answers;
    teach('boiling up');
    teach('cucumber cool', 'absent');
    expect(read('boiling up since Monday')).toEqual([{ id: 'fever', state: 'present' }]);
    expect(read('cucumber cool')).toEqual([{ id: 'fever', state: 'absent' }]);
    expect(() => teach('Coughing')).toThrow(/already means "cough"/);
    expect(() => teach('the')).toThrow(/would not read/);
    expect(library.inUse.outcomes).toHaveLength(2);
  });

  it('never overwrite a store that cannot be read', () => {
    const places = newPlaces();
    new Library(places).correct(STRONGER, BY);
    const store = join(places.folder, 'corrections.json');
    const cut = readFileSync(store, 'utf8').slice(0, -5);
    writeFileSync(store, cut);
    const library = new Library(places);
    expect(library.inUse.problems).toEqual([expect.stringMatching(/not in force/)]);
    expect(() => library.correct(STRONGER, BY)).toThrow(/not valid JSON/);
    expect(readFileSync(store, 'utf8')).toBe(cut);
  });
});
