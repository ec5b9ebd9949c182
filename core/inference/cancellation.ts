/** Thrown by an engine whose answer is no longer wanted. */
export class Cancelled extends Error {
  override name = 'Cancelled';
}
