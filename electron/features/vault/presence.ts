import { powerMonitor, type BrowserWindow } from 'electron';
import type { Keeper } from '../../../storage/records/keeper.ts';

const CHECK_EVERY_MS = 1000;

/** Locks the records when the GP is away. Work in another program, such as the record system, counts as being there. */
export function watchPresence(keeper: Keeper, window: BrowserWindow, lockMinutes: () => number): void {
  let lastSeen = Date.now();
  let wasScreenLocked = false;

  function check(): void {
    // Linux sends no event for the screen's lock, but reports it when asked.
    const isScreenLocked = powerMonitor.getSystemIdleState(1) === 'locked';
    if (isScreenLocked) keeper.lockWithScreen();
    else if (wasScreenLocked) void keeper.resume();
    wasScreenLocked = isScreenLocked;

    if (keeper.state !== 'unlocked') lastSeen = Date.now();
    const idleSeconds = Math.min(powerMonitor.getSystemIdleTime(), (Date.now() - lastSeen) / 1000);
    if (idleSeconds >= 60 * lockMinutes()) keeper.lock();
  }

  // The system does not count input that comes through software, such as dictation.
  window.webContents.on('input-event', () => (lastSeen = Date.now()));
  powerMonitor.on('suspend', () => keeper.lock());
  powerMonitor.on('lock-screen', () => keeper.lockWithScreen());
  powerMonitor.on('unlock-screen', () => void keeper.resume());
  setInterval(check, CHECK_EVERY_MS).unref();
}
