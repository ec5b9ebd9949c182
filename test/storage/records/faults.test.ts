import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { DamagedError } from '../../../storage/records/faults.ts';
import type { Places } from '../../../storage/records/folder.ts';
import { openStore } from '../../../storage/records/open.ts';
import { answerAt } from './answers.ts';
import { addConsultation, digest, emptyRecords, filesIn, KEY, opened, temporaryFolder } from './support.ts';

const WRITER = join(import.meta.dirname, 'writer.ts');
const isWindows = process.platform === 'win32';

const writerCommand = (places: Places, id: string) => [
  process.execPath,
  WRITER,
  places.records,
  KEY.toString('hex'),
  id,
];

function start([command, ...args]: string[], options: SpawnOptions = {}) {
  const child = spawn(command, args, options);
  let [output, message] = ['', ''];
  child.stdout!.on('data', (chunk) => (output += chunk));
  child.stderr!.on('data', (chunk) => (message += chunk));
  const ended = once(child, 'close').then(() => ({ confirmed: Number(output.trim().split('\n').at(-1)), message }));
  return { child, ended };
}

async function withConsultation(places = emptyRecords()) {
  const store = await opened(places);
  const { id } = addConsultation(store);
  store.close();
  return { places, id };
}

/** Every confirmed answer is there, and at most the one that was on its way. */
async function expectIntact(places: Places, id: string, confirmed: number) {
  const store = await opened(places);
  const answers = store.load(id)!.events.slice(1);
  expect([confirmed, confirmed + 1]).toContain(answers.length);
  expect(answers).toEqual(answers.map((_, index) => answerAt(index + 1)));
  return store;
}

describe('a process killed while writing', () => {
  it('keeps every confirmed answer through 200 kills', { timeout: 300_000 }, async () => {
    const env = { NODE_COMPILE_CACHE: temporaryFolder() };
    async function killRepeatedly(seed: number) {
      const random = createRandom(seed);
      const { places, id } = await withConsultation();
      for (let kill = 0; kill < 10; kill++) {
        const { child, ended } = start(writerCommand(places, id), { env });
        await Promise.race([once(child.stdout!, 'data'), ended]);
        await setTimeout(12 * random());
        child.kill('SIGKILL');
        const { confirmed, message } = await ended;
        expect(message).toBe('');
        const store = await expectIntact(places, id, confirmed);
        const text = store.load(id)!.snapshot!.note;
        expect(store.search({ text, limit: 2 })).toHaveLength(1);
        store.close();
      }
    }
    for (let seed = 0; seed < 20; seed += 4) await Promise.all([0, 1, 2, 3].map((lane) => killRepeatedly(seed + lane)));
  });
});

describe('a full disk', () => {
  it('refuses the answer, keeps the rest, and carries on once there is room', async () => {
    const { places, id } = await withConsultation();
    const store = await opened(places);
    store.file.db.pragma('max_page_count = 30');
    let position = 1;
    const save = () => store.saveEvent(id, position, answerAt(position), 'Dr Test');
    expect(() => {
      for (; position < 1000; position++) save();
    }).toThrow(/Cannot save to .*records\.db: the disk is full/);
    expect(store.load(id)!.events).toHaveLength(position);
    store.file.db.pragma('max_page_count = 1000');
    save();
    store.close();
    await expectIntact(places, id, position);
  });

  it.skipIf(isWindows)('loses nothing when the system cuts a write short', async () => {
    const { places, id } = await withConsultation();
    const { confirmed, message } = await start([
      'sh',
      '-c',
      'ulimit -f 600; exec "$@"',
      'sh',
      ...writerCommand(places, id),
    ]).ended;
    expect(message).toMatch(/^InputError: Cannot save to .* full/);
    expect(confirmed).toBeGreaterThan(5);
    await expectIntact(places, id, confirmed);
  });
});

describe('a read-only folder', () => {
  it.skipIf(isWindows)('is named as such, and nothing changes', async () => {
    const root = temporaryFolder();
    const { places, id } = await withConsultation(emptyRecords(root));
    const before = digest(places.records);
    chmodSync(root, 0o755);
    for (const path of filesIn(root)) chmodSync(path, 0o444);
    chmodSync(places.current, 0o555);
    const { message } = await start([...writerCommand(places, id), 'unprivileged']).ended;
    chmodSync(places.current, 0o755);
    expect(message).toMatch(/^InputError: Cannot open .* read-only/);
    expect(digest(places.records)).toBe(before);
  });
});

describe('a second instance', () => {
  it('is refused, also after a backup has read the file', async () => {
    const { places, id } = await withConsultation();
    const store = await opened(places);
    expect([...store.file.bytes()]).not.toEqual([]);
    await expect(openStore(places, KEY)).rejects.toThrow('another Semeion has it open');
    const { child, ended } = start(writerCommand(places, id));
    child.stdout!.once('data', () => child.kill());
    expect((await ended).message).toMatch('another Semeion has it open');
    store.saveEvent(id, 1, answerAt(1), 'Dr Test');
    expect(store.load(id)!.events).toHaveLength(2);
  });
});

describe('a damaged file', () => {
  async function expectRefused(places: Places) {
    const before = digest(places.records);
    await expect(openStore(places, KEY)).rejects.toThrow(DamagedError);
    expect(digest(places.records)).toBe(before);
  }

  it('is refused and left untouched, wherever it is cut or a bit flips', async () => {
    const { places } = await withConsultation();
    const whole = readFileSync(places.records);
    const place = fc.oneof(
      fc.nat(whole.length - 1),
      fc.nat(100),
      fc.nat(whole.length / 4096 - 1).map((page) => page * 4096),
    );
    await fc.assert(
      fc.asyncProperty(place, fc.nat(7), async (offset, bit) => {
        writeFileSync(places.records, whole.subarray(0, offset));
        await expectRefused(places);
        writeFileSync(places.records, whole.with(offset, whole[offset] ^ (1 << bit)));
        await expectRefused(places);
      }),
    );
  });

  it('is left untouched when a crash has left a log beside it', async () => {
    const { places, id } = await withConsultation();
    const store = await opened(places);
    store.saveEvent(id, 1, answerAt(1), 'Dr Test');
    const log = readFileSync(`${places.records}-wal`);
    store.close();
    writeFileSync(`${places.records}-wal`, log);
    truncateSync(places.records, 8192);
    await expectRefused(places);
    expect(readFileSync(`${places.records}-wal`)).toEqual(log);
  });

  it('is never replaced by an empty one when it is missing', async () => {
    const places = emptyRecords();
    rmSync(places.records);
    await expect(openStore(places, KEY)).rejects.toThrow(DamagedError);
    expect(statSync(places.records, { throwIfNoEntry: false })).toBeUndefined();
  });
});
