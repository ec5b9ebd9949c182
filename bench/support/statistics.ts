export { mean, median, quantile } from 'simple-statistics';

/** Runs `action` once and gives its result with the milliseconds that it took. */
export function timed<T>(action: () => T): { result: T; ms: number } {
  const started = performance.now();
  const result = action();
  return { result, ms: performance.now() - started };
}
