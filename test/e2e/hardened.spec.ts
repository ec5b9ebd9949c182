import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { differential, nextPatient, noteBox, writeNote } from './support/consultation.ts';
import { chooseFile, expect, test } from './support/launch.ts';

test('a whole consultation makes no network request', async ({ launch, folder }) => {
  const log = join(folder, 'net-log.json');
  const { app, page } = await launch({ args: [`--log-net-log=${log}`] });
  await app.evaluate(() => {
    globalThis.sockets = 0;
    process.getBuiltinModule('diagnostics_channel').subscribe('net.client.socket', () => globalThis.sockets++);
  });

  await page.keyboard.type('24F mispeled dysuria and frequency');
  await differential(page).first().click();
  await page.getByRole('table').waitFor();
  await chooseFile(app, join(folder, 'report.pdf'));
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByText('Saved as')).toBeVisible();
  await nextPatient(page);
  expect(await app.evaluate(() => globalThis.sockets)).toBe(0);
  await app.close();

  // Chromium logs every request, lookup and connection of its own, from the start. One event is on each line.
  const [header, ...lines] = readFileSync(log, 'utf8').split('\n');
  const types = JSON.parse(`${header.replace(/,$/, '')}}`).constants.logEventTypes;
  const traffic = ['REQUEST_ALIVE', 'HOST_RESOLVER_MANAGER_REQUEST', 'TCP_CONNECT', 'UDP_BYTES_SENT'].map(
    (name) => types[name],
  );
  expect(traffic).not.toContain(undefined);
  expect(lines.filter((line) => traffic.includes(Number(/"type":(\d+)}\]?,?$/.exec(line)?.[1])))).toEqual([]);
});

test('the page is confined, and bad messages break nothing', async ({ launch }) => {
  const { app, page, faults } = await launch();
  await writeNote(page, '24F dysuria');

  await test.step('it has no Node and only the named calls', async () => {
    const seen = await page.evaluate(() => [
      typeof require,
      typeof process,
      location.origin,
      ...Object.keys(window.semeion),
    ]);
    expect(seen).toEqual([
      'undefined',
      'undefined',
      'semeion://app',
      'consultation',
      'history',
      'library',
      'packs',
      'reports',
      'shell',
      'vault',
    ]);
    const preferences = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  });

  await test.step('malformed and oversized messages are refused', async () => {
    const errors = await page.evaluate(async () => {
      const { consultation, history, shell } = window.semeion;
      const { id } = (await consultation.current()).view;
      const calls = [
        consultation.record(null),
        consultation.record({ id, event: { type: 'age', age: NaN } }),
        consultation.record({ id, event: { type: 'note', text: 'x'.repeat(5_000_000) } }),
        consultation.record({ id, event: { type: 'answer', answers: [{ id: 'constructor', state: 'present' }] } }),
        consultation.record({ id: crypto.randomUUID(), event: { type: 'note', text: '' } }),
        consultation.explain({ id, condition: 'no such thing' }),
        consultation.open({ id: crypto.randomUUID() }),
        history.search({ limit: -1 }),
        shell.changeSettings({ theme: 'plaid' }),
      ];
      return (await Promise.allSettled(calls)).map(({ reason }) => reason?.message);
    });
    for (const error of errors) expect(error).toMatch(/refused|no longer|has no/);
    await noteBox(page).focus();
    await page.keyboard.insertText('x'.repeat(100_001));
    await expect(page.getByText('at most 100,000 characters')).toBeVisible();
  });

  await test.step('another page gets no answer, even at the same address', async () => {
    const answer = await app.evaluate(async ({ BrowserWindow }) => {
      const stranger = new BrowserWindow({
        show: false,
        webPreferences: { nodeIntegration: true, contextIsolation: false },
      });
      await stranger.loadURL('semeion://app/none.html').catch(() => {});
      const outcome = await stranger.webContents.executeJavaScript(
        "require('electron').ipcRenderer.invoke('consultation.current')",
      );
      stranger.destroy();
      return outcome;
    });
    expect(answer).toEqual({ error: expect.stringContaining('unknown sender') });
  });
  expect(faults).toEqual([]);

  await test.step('it cannot fetch, open, navigate, run inline code or get a permission', async () => {
    let requests = 0;
    const server = createServer((_request, response) => response.end(String(++requests)));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const url = `http://127.0.0.1:${server.address().port}/`;
    const outcomes = await page.evaluate(async (url) => {
      document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
      const fetched = await fetch(url).catch(() => 'blocked');
      return [window.ran, fetched, window.open(url), await Notification.requestPermission()];
    }, url);
    expect(outcomes).toEqual([undefined, 'blocked', null, 'denied']);
    const statuses = await app.evaluate(
      ({ net }, urls) =>
        Promise.all(
          urls.map((url) =>
            net.fetch(url).then(
              ({ status }) => status,
              () => 'blocked',
            ),
          ),
        ),
      [url, 'semeion://app/..%2Fmain%2Findex.js'],
    );
    expect(statuses).toEqual(['blocked', 404]);
    faults.length = 0;

    await writeNote(page, '24F dysuria, fever');
    await expect(differential(page)).toHaveCount(10);
    const after = await app.evaluate(async ({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const tried = new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
      await webContents.executeJavaScript(`location.href = '${url}'`);
      return [await tried, webContents.getURL()];
    }, url);
    expect(after).toEqual([true, 'semeion://app/index.html']);
    server.close();
    expect(requests).toBe(0);
  });
});
