import { createContext, flushSync } from 'svelte';
import type { Opened } from '../../electron/features/consultation/contract.ts';
import type { Summary } from '../../electron/features/history/contract.ts';
import { api } from '../api.ts';
import { attempt, messageOf, tell } from '../ui/messages.svelte.ts';
import { Consultation } from './consultation.svelte.ts';

export type Page = 'Consultation' | 'History' | 'Library' | 'Settings';
export type Overlay = 'shortcuts' | 'why-not' | 'topics';

const EXAMPLE = {
  name: 'Example patient',
  note: '67M, cough and fever 3/7, green sputum, breathless. Nil haemoptysis. Ex-smoker.\no/e T 38.4, sats 93%, creps R base',
};

/** All that the window shows while the records are unlocked. It is dropped when they lock. */
export class Workspace {
  page = $state<Page>('Consultation');
  overlay = $state<Overlay>();
  consultation: Consultation;
  parked = $state.raw<readonly Summary[]>([]);
  /** Whether the records hold any consultation at all. */
  isNew = $state(false);
  /** Why no consultation could be opened. */
  failure = $state<string>();

  constructor() {
    this.consultation = $state.raw(this.#current());
  }

  /** Returns the function that stops listening. */
  listen(): () => void {
    const stops = [
      api.consultation.onSuggestions((suggestions) => this.consultation.receive(suggestions)),
      api.consultation.onChange(() => this.consultation.refresh()),
      api.consultation.onFailure((message) => tell(message, true)),
    ];
    return () => stops.forEach((stop) => stop());
  }

  start(leave: 'finished' | 'parked'): void {
    this.#switchTo(() => api.consultation.start({ leave }));
  }

  open(id: string): void {
    this.#switchTo(() => api.consultation.open({ id }));
  }

  followUp(id: string): void {
    this.#switchTo(() => api.consultation.followUp({ id }));
  }

  showExample(): void {
    this.start('parked');
    this.consultation.type('patient-name', EXAMPLE.name);
    this.consultation.type('note', EXAMPLE.note);
  }

  async delete(id: string): Promise<void> {
    await attempt(api.history.delete({ id }));
    if (id === this.consultation.view?.id) this.reload();
    else await this.#list();
  }

  reload(): void {
    this.consultation = this.#current();
  }

  /** Shows the consultation, and puts the focus on the first thing in it that matches. */
  focus(selector: string): void {
    this.page = 'Consultation';
    flushSync();
    document.querySelector<HTMLElement>(selector)?.focus();
  }

  #current(): Consultation {
    const opening = api.consultation.current();
    opening.then(
      () => this.#list(),
      (error) => (this.failure = messageOf(error)),
    );
    this.failure = undefined;
    return new Consultation(opening);
  }

  /** The page is blank at once. If the last consultation cannot be put away, it comes back as it was. */
  #switchTo(request: () => Promise<Opened>): void {
    const last = this.consultation;
    const opening = last.flush().then((isSaved) => {
      if (!isSaved) throw new Error('This consultation could not be saved, so it is still open');
      return request();
    });
    opening.then(
      () => this.#list(),
      (error) => {
        tell(messageOf(error), true);
        if (last.isUnsaved) this.consultation = last;
        else this.reload();
      },
    );
    this.consultation = new Consultation(opening);
    this.focus('#note');
  }

  async #list(): Promise<void> {
    const lists = await attempt(
      Promise.all([api.history.search({ status: 'parked', limit: 20 }), api.history.search({ limit: 1 })]),
    );
    if (lists) [this.parked, this.isNew] = [lists[0], lists[1].length === 0];
  }
}

export const [getWorkspace, setWorkspace] = createContext<Workspace>();
