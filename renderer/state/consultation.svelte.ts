import type { Assessment, Named, Question } from '../../core/consultation/assessment.ts';
import type { ConsultationEvent } from '../../core/consultation/events.ts';
import type { State } from '../../core/knowledge/evidence.ts';
import type { ConsultationView, Opened, Suggestions } from '../../electron/features/consultation/contract.ts';
import { api } from '../api.ts';
import { messageOf, tell } from '../ui/messages.svelte.ts';

export type TextField = 'note' | 'patient-name' | 'plan' | 'safety-net' | 'diagnosis';

function typingEvent(field: TextField, text: string): ConsultationEvent {
  return field === 'diagnosis' ? { type: field, diagnosis: text ? { name: text } : null } : { type: field, text };
}

/**
 * The window's side of one consultation. It takes input from the moment that it is made, and sends it in order once
 * the main process has opened the consultation, so keys pressed early can reach no other patient's record.
 */
export class Consultation {
  view = $state.raw<ConsultationView>();
  /** The condition whose reasons are open. */
  opened = $state.raw<Named>();
  compared = $state.raw<readonly Named[]>();
  #suggestions = $state.raw<Suggestions | null>(null);
  /** Text that is typed but not yet on disk. */
  #drafts = $state<Partial<Record<TextField, string>>>({});
  #early?: Suggestions;
  #unsent?: { readonly field: TextField; text: string };
  #queue: Promise<unknown>;
  #waiting = $state(0);
  /** Unlike the view, it does not change with every key. */
  readonly revision = $derived(this.view?.revision);
  readonly id = $derived(this.view?.id);
  /** The fields whose last write failed. */
  #failed = $state<Partial<Record<TextField, boolean>>>({});

  constructor(opening: Promise<Opened>) {
    this.#queue = opening.then(
      (opened) => {
        this.#take(opened);
        // Keys pressed before a resumed consultation appeared add to its text, and do not replace it.
        for (const [field, typed] of this.#unsavedText())
          this.type(field, [this.#saved(field), typed].filter(Boolean).join(' '));
      },
      () => undefined,
    );
  }

  get suggestions(): Suggestions | null {
    return this.#suggestions;
  }

  get assessment(): Assessment | null {
    return this.#suggestions?.assessment ?? null;
  }

  /** How many alerts and conditions not to miss there are. */
  get notices(): number {
    return this.assessment ? this.assessment.alerts.length + this.assessment.dontMiss.length : 0;
  }

  /** Whether the differential on screen is of an earlier state of the case. */
  get isBehind(): boolean {
    return (this.#suggestions?.revision ?? 0) < (this.view?.revision ?? 0);
  }

  /** Whether the questions and warnings on screen are. */
  get isWorking(): boolean {
    return this.isBehind || this.#suggestions?.phase === 'estimate';
  }

  get isUnsaved(): boolean {
    return Object.values(this.#failed).includes(true);
  }

  /** A question may be answered only while it is not about to be replaced. */
  get isReady(): boolean {
    return this.view !== undefined && this.#waiting === 0 && !this.isWorking;
  }

  /** Suggestions may overtake the view that they belong to, but those of an earlier revision are never taken. */
  receive(suggestions: Suggestions): void {
    if (!this.view) this.#early = suggestions;
    else if (suggestions.revision >= this.view.revision) this.#suggestions = suggestions;
  }

  /** Reads the consultation again, after the knowledge or the settings have changed. */
  refresh(): void {
    void this.run(async (id) => {
      const opened = await api.consultation.current();
      if (opened.view.id === id) this.#take(opened);
    });
  }

  text(field: TextField): string {
    return this.#drafts[field] ?? this.#saved(field);
  }

  #saved(field: TextField): string {
    const state = this.view?.state;
    const saved = state && {
      note: state.note,
      plan: state.plan,
      'patient-name': state.patientName,
      'safety-net': state.safetyNet,
      diagnosis: state.diagnosis?.name,
    };
    return saved?.[field] ?? '';
  }

  #unsavedText(): [TextField, string][] {
    return Object.entries(this.#drafts).filter(([, text]) => text !== undefined) as [TextField, string][];
  }

  /** Keys that come faster than the disk share one write. */
  type(field: TextField, text: string): void {
    this.#drafts[field] = text;
    if (!this.view) return;
    if (this.#unsent?.field === field) return void (this.#unsent.text = text);
    const typing = { field, text };
    void this.run(async (id) => {
      if (this.#unsent === typing) this.#unsent = undefined;
      await this.#record(id, typingEvent(field, typing.text)).catch((error) => {
        this.#failed[field] = true;
        throw error;
      });
      this.#failed[field] = false;
      if (this.#drafts[field] === typing.text) this.#drafts[field] = undefined;
    });
    this.#unsent = typing;
  }

  /** Tries again to save any text that could not be. Resolves, once all is sent, to whether all is saved. */
  async flush(): Promise<boolean> {
    await this.#queue;
    for (const [field, text] of this.#unsavedText()) this.type(field, text);
    await this.#queue;
    return !this.isUnsaved;
  }

  send(event: ConsultationEvent): Promise<void> {
    return this.run((id) => this.#record(id, event));
  }

  state(id: string, state: State): Promise<void> {
    return this.send({ type: 'answer', answers: [{ id, state }] });
  }

  /** Without a choice, the answer is "unknown". */
  answer(question: Question, choice?: number): Promise<void> {
    if (choice === undefined) return this.send({ type: 'skip', question: question.id });
    const { answers, course } = question.choices[choice];
    return this.send({ type: 'answer', answers: [...answers], course });
  }

  /** Runs an action on the consultation after all that was entered before it. A failure is shown, and gives undefined. */
  run<T>(action: (id: string) => Promise<T>): Promise<T | undefined> {
    this.#unsent = undefined;
    this.#waiting++;
    const done = this.#queue
      .then(() => this.view && action(this.view.id))
      .catch((error) => void tell(messageOf(error), true))
      .finally(() => this.#waiting--);
    this.#queue = done;
    return done;
  }

  #take({ view, suggestions }: Opened): void {
    this.view = view;
    // What came as a notice is at least as new as what came with the view.
    if (this.#early) this.receive(this.#early);
    if (suggestions && this.isBehind) this.receive(suggestions);
    this.#early = undefined;
  }

  async #record(id: string, event: ConsultationEvent): Promise<void> {
    this.view = await api.consultation.record({ id, event });
  }
}
