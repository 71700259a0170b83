// A result as it is told to those who were not there. It names no cell, route or replay, so it spoils no daily.
import { formatPlace } from '#shared/format.ts';
import type { Standing } from './standings.ts';

export interface Summary {
  headline: string;
  /** What was played. */
  caption: string;
  /** Such as that there were handicaps. */
  note?: string;
  standings: readonly Standing[];
  link: string;
}

export function scoreOf({ points, figure }: Standing): string {
  if (!points) return figure ?? '';
  return `${points.total} ${points.unit}${points.total === 1 ? '' : 's'}`;
}

export function textOf({ headline, caption, note, standings, link }: Summary): string {
  const isRanked = standings.some(({ place }) => place > 1);
  const lines = standings.map((standing) => {
    const { place, name, accolade } = standing;
    const who = isRanked ? `${formatPlace(place)} ${name}` : name;
    return [who, scoreOf(standing), accolade?.title].filter(Boolean).join(' · ');
  });
  return [caption, headline, ...lines, note, link].filter(Boolean).join('\n');
}
