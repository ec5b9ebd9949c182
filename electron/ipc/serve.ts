import { ipcMain, type WebContents } from 'electron';
import { APP_ORIGIN } from '../shell/protocol.ts';
import { createResponders } from './channels.ts';
import type { AllHandlers } from './contract.ts';

/** Answers the contract's calls, and only from the top frame of Semeion's own window. */
export function serve(handlers: AllHandlers, trusted: WebContents): void {
  for (const [channel, respond] of createResponders(handlers)) {
    ipcMain.handle(channel, ({ sender, senderFrame }, request: unknown) =>
      sender === trusted && senderFrame === trusted.mainFrame && senderFrame.origin === APP_ORIGIN
        ? respond(request)
        : { error: 'Semeion refused a message from an unknown sender' },
    );
  }
}
