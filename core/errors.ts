/** A fault in what the user supplied. Its message is shown as it is, so it names the place and the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Puts the place (a file, or a file and line) before the message of any input fault in `action`. */
export function atPlace<T>(place: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}
