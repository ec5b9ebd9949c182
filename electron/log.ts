/** Logs where a fault happened but not its message, which could quote a patient's note. */
export function logFault(place: string, error: unknown): void {
  if (!(error instanceof Error)) return console.error(`Fault in ${place}`);
  const frames = (error.stack ?? '').split('\n').slice(error.message.split('\n').length);
  console.error([`${error.name} in ${place}`, ...frames].join('\n'));
}
