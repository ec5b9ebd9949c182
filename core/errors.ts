/** A fault in what the user supplied. Its message is shown as it is, so it names the place and the cause. */
export class InputError extends Error {
  override name = 'InputError';
}
