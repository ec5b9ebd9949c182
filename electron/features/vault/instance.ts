import { app, type BrowserWindow } from 'electron';

/** Whether this is the only Semeion on these records. Runs before the app is ready. */
export function claimInstance(): boolean {
  return app.requestSingleInstanceLock();
}

/** Starting Semeion again brings the running one to the front. */
export function answerLaterInstances(window: BrowserWindow): void {
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.show();
  });
}
