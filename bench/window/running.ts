import { launchApp, type Running } from '../../test/e2e/support/launch.ts';
import { median, quantile } from '../support/statistics.ts';
import type { Cell } from '../support/table.ts';

/** A fast typist: 100 words a minute. */
export const MS_PER_KEY = 120;
/** What the app loads in the background after launch has loaded by then. */
export const LOADING_MS = 6000;

export function spread(measure: string, times: number[]): Record<string, Cell> {
  return {
    measure,
    count: times.length,
    'median ms': median(times),
    '95th percentile': quantile(times, 0.95),
    worst: Math.max(...times),
  };
}

export async function using<T>(
  options: Parameters<typeof launchApp>[0],
  action: (running: Running) => Promise<T>,
): Promise<T> {
  const running = await launchApp(options);
  try {
    return await action(running);
  } finally {
    await running.app.close();
  }
}
