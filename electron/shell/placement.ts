import { screen, type BrowserWindow, type Rectangle } from 'electron';
import Store from 'electron-store';
import { z } from 'zod';
import { logFault } from '../log.ts';

export const COLUMN_WIDTH = 420;
const FULL_SIZE = { width: 1366, height: 768 };
/** The page lays itself out as one column below this width. */
const NARROW_BELOW = 720;

const boundsSchema = z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() });
const store = new Store({ name: 'window', clearInvalidConfig: true });

/** Where the window last was, moved onto a screen that is still there. */
export function lastBounds(): Rectangle {
  const last = boundsSchema.safeParse(store.get('bounds')).data;
  if (!last) return centred(screen.getPrimaryDisplay().workArea);
  const area = screen.getDisplayMatching(last).workArea;
  const [width, height] = [Math.min(last.width, area.width), Math.min(last.height, area.height)];
  const x = Math.max(area.x, Math.min(last.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(last.y, area.y + area.height - height));
  return { x, y, width, height };
}

export function rememberBounds(window: BrowserWindow): void {
  try {
    store.set('bounds', window.getNormalBounds());
  } catch (error) {
    logFault("saving the window's place", error);
  }
}

export function toggleColumn(window: BrowserWindow): void {
  const bounds = window.getBounds();
  const area = screen.getDisplayMatching(bounds).workArea;
  const width = COLUMN_WIDTH + bounds.width - window.getContentBounds().width;
  window.unmaximize();
  window.setBounds(bounds.width < NARROW_BELOW ? centred(area) : { ...area, x: area.x + area.width - width, width });
}

function centred(area: Rectangle): Rectangle {
  const [width, height] = [Math.min(FULL_SIZE.width, area.width), Math.min(FULL_SIZE.height, area.height)];
  return { x: area.x + ((area.width - width) >> 1), y: area.y + ((area.height - height) >> 1), width, height };
}
