import type { MenuItem } from '../../electron/features/shell/contract.ts';
import { api } from '../api.ts';
import { changeSettings, settings } from '../state/settings.svelte.ts';
import type { Page, Workspace } from '../state/workspace.svelte.ts';
import { attempt } from '../ui/messages.svelte.ts';
import { keyLabel } from './keys.ts';
import { REPORTS } from './reports.ts';

export interface Command {
  readonly menu: MenuItem['menu'];
  readonly label: string;
  /** Accelerators. Menus show the first. */
  readonly keys: readonly string[];
  readonly startsGroup?: boolean;
  /** It acts on the consultation, which must be in view, lest it be taken for one in the history. */
  readonly needsConsultation?: boolean;
  readonly run: (workspace: Workspace) => unknown;
}

function report(name: keyof typeof REPORTS, startsGroup = false): Command {
  const { label, keys, make } = REPORTS[name];
  const run: Command['run'] = ({ consultation }) => consultation.run(make);
  return { menu: 'Consultation', label, keys: keys ? [keys] : [], startsGroup, needsConsultation: true, run };
}

function step(type: 'undo' | 'redo', label: string, keys: string[]): Command {
  return { menu: 'Edit', label, keys, needsConsultation: true, run: ({ consultation }) => consultation.send({ type }) };
}

function goTo(label: string, key: string, selector: string): Command {
  return { menu: 'Findings', label, keys: [`CmdOrCtrl+${key}`], run: (workspace) => workspace.focus(selector) };
}

function show(page: Page, key: string): Command {
  return { menu: 'View', label: page, keys: [`CmdOrCtrl+${key}`], run: (workspace) => (workspace.page = page) };
}

const commands = {
  next: {
    menu: 'Consultation',
    label: 'Finish and start the next',
    keys: ['CmdOrCtrl+N', 'CmdOrCtrl+Enter'],
    run: (workspace) => workspace.start('finished'),
  },
  park: {
    menu: 'Consultation',
    label: 'Park and start another',
    keys: ['CmdOrCtrl+Shift+N'],
    run: (workspace) => workspace.start('parked'),
  },
  resume: {
    menu: 'Consultation',
    label: 'Resume the last parked',
    keys: ['CmdOrCtrl+R'],
    run: (workspace) => workspace.parked[0] && workspace.open(workspace.parked[0].id),
  },
  copy: report('copy', true),
  copyAll: report('copyAll'),
  pdf: report('pdf'),
  print: report('print'),
  fhir: report('fhir'),
  lock: {
    menu: 'Consultation',
    label: 'Lock',
    keys: ['CmdOrCtrl+L'],
    startsGroup: true,
    run: ({ consultation }) => attempt(consultation.flush().then(() => api.vault.lock())),
  },
  undo: step('undo', 'Undo', ['CmdOrCtrl+Z']),
  redo: step('redo', 'Redo', ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y']),
  note: goTo('Go to the note', '1', '#note'),
  findings: goTo('Go to the findings', '2', '#findings [data-stop]'),
  differential: goTo('Go to the differential', '3', '#differential [data-stop]'),
  questions: goTo('Go to the questions', '4', '#asking [data-stop]'),
  diagnosis: goTo('Go to your diagnosis', '5', '#diagnosis'),
  addFinding: { ...goTo('Add a finding by name', 'F', '#add-finding'), startsGroup: true },
  whyNot: {
    menu: 'Findings',
    label: 'Why not…?',
    keys: ['CmdOrCtrl+K'],
    needsConsultation: true,
    run: (workspace) => settings.discreet || (workspace.overlay = 'why-not'),
  },
  topics: {
    menu: 'Findings',
    label: 'Order of questions…',
    keys: [],
    needsConsultation: true,
    run: (workspace) => (workspace.overlay = 'topics'),
  },
  History: show('History', 'O'),
  Library: show('Library', 'B'),
  Settings: show('Settings', ','),
  discreet: {
    menu: 'View',
    label: 'Hide or show diagnoses',
    keys: ['CmdOrCtrl+D'],
    startsGroup: true,
    run: () => changeSettings({ discreet: !settings.discreet }),
  },
  column: {
    menu: 'View',
    label: 'Narrow column or full window',
    keys: ['CmdOrCtrl+Shift+L'],
    run: () => attempt(api.shell.toggleColumn()),
  },
  onTop: {
    menu: 'View',
    label: 'Keep on top',
    keys: ['CmdOrCtrl+T'],
    run: () => changeSettings({ alwaysOnTop: !settings.alwaysOnTop }),
  },
  shortcuts: {
    menu: 'Help',
    label: 'Keyboard shortcuts',
    keys: ['F1', 'CmdOrCtrl+/'],
    run: (workspace) => (workspace.overlay = 'shortcuts'),
  },
  example: { menu: 'Help', label: 'Example consultation', keys: [], run: (workspace) => workspace.showExample() },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof commands;

/** The one list behind the keys, the native menus, the buttons and the shortcut sheet. */
export const COMMANDS: Record<CommandName, Command> = commands;

export function keysOf(name: CommandName): string {
  return keyLabel(COMMANDS[name].keys[0] ?? '');
}

/** "Undo (Ctrl+Z)". */
export function tipOf(name: CommandName): string {
  return `${COMMANDS[name].label} (${keysOf(name)})`;
}
