const TIME = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

/** "Today 14:05", or "3 Mar 2026 14:05". */
export function formatWhen(iso: string): string {
  const date = new Date(iso);
  const day = DATE.format(date);
  return `${day === DATE.format(Date.now()) ? 'Today' : day} ${TIME.format(date)}`;
}
