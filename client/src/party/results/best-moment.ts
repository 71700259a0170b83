import type { Playback } from '#shared/engine/playback.ts';
import { MS_PER_UNIT } from '#shared/engine/time.ts';
import type { Show } from '../../games/show.ts';
import type { SlicedWork } from '../../render/sliced-work.ts';

/** The replay is looked at this often. It is also the most that is run without a break. */
const LOOK_MS = 500;
/** In looks: the stretch that is judged, and what is shown before and after it. */
const MOMENT = { judged: 8, before: 2, after: 2 } as const;

/** A stretch of a match, on the game's clock, and whose doing it was. */
export interface BestMoment {
  seat: number;
  from: number;
  until: number;
}

/**
 * Finds the few seconds in which one seat got on fastest. Friends want to see each other, so it is a bot's only if no
 * person got anywhere. Null if nobody did. It leaves the playback ready to seek there at once.
 */
export function* findBestMoment(
  playback: Playback,
  progressOf: Show['progressOf'],
  isBot: (seat: number) => boolean,
): SlicedWork<BestMoment | null> {
  const look = LOOK_MS / MS_PER_UNIT[playback.match.rules.clock];
  const timeOf = (index: number) => Math.min(Math.max(0, Math.round(index * look)), playback.length);
  const looks: number[][] = [];
  do {
    playback.advanceTo(timeOf(looks.length));
    looks.push(progressOf(playback.match.view(null)));
    yield;
  } while (timeOf(looks.length - 1) < playback.length);

  const spurts = looks.flatMap((progress, end) => {
    const before = looks[Math.max(0, end - MOMENT.judged)];
    return progress.map((now, seat) => ({ seat, end, gain: now - (before?.[seat] ?? now) }));
  });
  const [best] = spurts
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => Number(isBot(a.seat)) - Number(isBot(b.seat)) || b.gain - a.gain);
  if (!best) return null;
  const from = timeOf(best.end - MOMENT.judged - MOMENT.before);
  while (playback.surveyedUntil <= from && playback.survey()) yield;
  return { seat: best.seat, from, until: timeOf(Math.max(best.end, MOMENT.judged) + MOMENT.after) };
}
