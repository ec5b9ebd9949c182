interface Message {
  readonly text: string;
  readonly isError: boolean;
}

const SHOWN_MS = 3500;

export const messages = $state<{ current: Message | null }>({ current: null });
let timer: ReturnType<typeof setTimeout> | undefined;

/** Confirms an action for a few seconds. An error stays until it is dismissed. */
export function tell(text: string, isError = false): void {
  clearTimeout(timer);
  messages.current = { text, isError };
  if (!isError) timer = setTimeout(() => (messages.current = null), SHOWN_MS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Gives a call's result, or shows why it failed and gives undefined. */
export async function attempt<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    tell(messageOf(error), true);
    return undefined;
  }
}
