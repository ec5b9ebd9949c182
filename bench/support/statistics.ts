export { mean, median, quantile } from 'simple-statistics';

/** Runs `action` once and gives its result with the milliseconds that it took. */
export function timed<T>(action: () => T): { result: T; ms: number } {
  const started = performance.now();
  const result = action();
  return { result, ms: performance.now() - started };
}

/**
 * Starts a stopwatch that reads milliseconds of this thread's work on a busy machine. The clock also counts other
 * programs, and the processor time also counts this program's other threads, so it reads the smaller of the two.
 */
export function startStopwatch(): () => number {
  const usage = process.cpuUsage();
  const started = performance.now();
  return () => {
    const clockMs = performance.now() - started;
    const { user, system } = process.cpuUsage(usage);
    return Math.min(clockMs, (user + system) / 1000);
  };
}

/** As `timed`, by that stopwatch. */
export function processorTimed<T>(action: () => T): { result: T; ms: number } {
  const read = startStopwatch();
  return { result: action(), ms: read() };
}

export function largestDifference(a: ArrayLike<number>, b: ArrayLike<number>): number {
  return Array.from(a).reduce((most, value, index) => Math.max(most, Math.abs(value - b[index])), 0);
}
