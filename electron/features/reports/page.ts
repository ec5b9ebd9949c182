import { app, BrowserWindow, session, type WebContents } from 'electron';
import { InputError } from '../../../core/errors.ts';
import { APP_ORIGIN } from '../../shell/protocol.ts';

const LETTER_COUNTRIES = ['US', 'CA'];

export function renderPdf(html: string): Promise<Buffer> {
  const pageSize = LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4';
  return withPage(html, (page) => page.printToPDF({ pageSize, printBackground: true, generateTaggedPDF: true }));
}

/** Opens the system's print dialog. Cancelling it is no fault. */
export function printPage(html: string): Promise<void> {
  return withPage(html, async (page) => {
    const failure = await new Promise<string>((resolve) =>
      page.print({ printBackground: true }, (printed, reason) => resolve(printed ? '' : reason)),
    );
    if (failure && !/cancel/i.test(failure)) throw new InputError(`The report was not printed: ${failure}`);
  });
}

const pages = new Map<string, string>();

/** Shows a page in a hidden window with scripts off. It is served from memory, so no patient's data reaches the disk. */
async function withPage<T>(html: string, use: (page: WebContents) => Promise<T>): Promise<T> {
  const url = `${APP_ORIGIN}/${crypto.randomUUID()}`;
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: reportSession(), javascript: false, sandbox: true, spellcheck: false },
  });
  pages.set(url, html);
  try {
    await window.loadURL(url);
    return await use(window.webContents);
  } finally {
    pages.delete(url);
    window.destroy();
  }
}

function reportSession(): Electron.Session {
  const reports = session.fromPartition('reports', { cache: false });
  const scheme = new URL(APP_ORIGIN).protocol.replace(':', '');
  if (!reports.protocol.isProtocolHandled(scheme)) {
    reports.protocol.handle(
      scheme,
      ({ url }) => new Response(pages.get(url), { headers: { 'Content-Type': 'text/html' } }),
    );
  }
  return reports;
}
