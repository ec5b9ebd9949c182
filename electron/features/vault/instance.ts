import { app } from 'electron';

/** Whether this is the only Semeion on these records. Runs before the app is ready. */
export function claimInstance(): boolean {
  return app.requestSingleInstanceLock();
}
