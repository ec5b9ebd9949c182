import { app, type Session } from 'electron';

const NETWORK_URLS = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];

/** Must run before the app is ready, so that it covers every session and page, the reports' included. */
export function harden(): void {
  // Chromium's own services bypass the request filter, but none can work without a name lookup.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', closeOff);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  });
}

function closeOff(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  session.setPermissionCheckHandler(() => false);
  session.on('will-download', (event) => event.preventDefault());
  session.webRequest.onBeforeRequest({ urls: NETWORK_URLS }, (_request, decide) => decide({ cancel: true }));
  // The spellchecker downloads a dictionary for each language, even while it is off.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}
