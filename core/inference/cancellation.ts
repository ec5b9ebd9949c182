/** Thrown by an engine whose answer is no longer wanted. */
export class Cancelled extends Error {
  override name = 'Cancelled';
}

/** Engines call it every few milliseconds; it throws `Cancelled` to stop them. */
export type Poll = () => void;

export function pollFor(isCancelled?: () => boolean): Poll {
  return () => {
    if (isCancelled?.()) throw new Cancelled();
  };
}
