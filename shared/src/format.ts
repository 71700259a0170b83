import type { Stat, Unit } from './engine/game.ts';

/** Made once, as a HUD asks many times a second and `toLocaleString` is slow. */
const COUNTS = new Intl.NumberFormat('en');

/** `2:05` */
export function formatClock(wholeSeconds: number): string {
  return `${Math.floor(wholeSeconds / 60)}:${String(wholeSeconds % 60).padStart(2, '0')}`;
}

export function formatValue(value: number, unit: Unit): string {
  switch (unit) {
    case 'count':
      return COUNTS.format(value);
    case 'milliseconds':
      if (value < 60_000) return `${(value / 1000).toFixed(3)} s`;
      return `${formatClock(Math.floor(value / 1000))}.${String(value % 1000).padStart(3, '0')}`;
    case 'thousandths':
      return (value / 1000).toFixed(2);
    case 'yesOrNo':
      return value ? 'Yes' : 'No';
  }
}

/** As `formatValue`, but a whole number of seconds, as a medal's time usually is, has no fraction. */
export function formatFigure(value: number, unit: Unit): string {
  if (unit !== 'milliseconds' || value % 1000 !== 0) return formatValue(value, unit);
  return value < 60_000 ? `${value / 1000} s` : formatClock(value / 1000);
}

/** `+2.4 s`, or `-2.4 s` for someone who is ahead. */
export function formatGap(ms: number, decimals: number): string {
  const seconds = Number((ms / 1000).toFixed(decimals));
  return `${seconds > 0 ? '+' : ''}${seconds.toFixed(decimals)} s`;
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** `3rd` */
export function formatPlace(place: number): string {
  return `${COUNTS.format(place)}${ORDINAL_ENDINGS[ORDINALS.select(place)] ?? 'th'}`;
}

/** The server keeps times in UTC; this gives one in the reader's own zone and manner. */
export function formatInstant(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

const NAMES = new Intl.ListFormat('en-GB');
const MOST_NAMED = 3;

/** `Ann, Bob and Cy`, or `Ann, Bob and 4 more` */
export function listNames(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return NAMES.format(names);
  return NAMES.format([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]);
}

/** `Time: 30.290 s`. A game lists its stats with the one that says most first. Empty if the run has none of them. */
export function formatHeadline(stats: readonly Stat[], values: Record<string, number>): string {
  const stat = stats.find(({ id }) => id in values);
  if (!stat) return '';
  const value = formatValue(values[stat.id] ?? 0, stat.unit);
  return stat.title.endsWith(' %') ? `${stat.title.replace(' %', '')}: ${value}%` : `${stat.title}: ${value}`;
}
