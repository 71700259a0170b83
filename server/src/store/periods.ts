// Days and weeks turn over at midnight UTC, and a week starts on Monday.

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
export const ALL_TIME = 'all';

/** `2027-01-31` */
export function dayOf(time: Date): string {
  return time.toISOString().slice(0, 10);
}

export function daysAgo(days: number, from = new Date()): Date {
  return new Date(from.getTime() - days * DAY_MS);
}

export function dayPeriod(day: string): string {
  return `day:${day}`;
}

export function dayOfPeriod(period: string): string {
  return period.slice(dayPeriod('').length);
}

export function weekPeriod(time: Date): string {
  return `week:${dayOf(daysAgo((time.getUTCDay() + 6) % 7, time))}`;
}
