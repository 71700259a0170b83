// Where a ghost was at each moment of its run, for telling how far ahead of it or behind it a player is.
import type { Point, Progress } from '../games/contract.ts';

/** The ghost's progress from `at`, on its own clock, until the next step. */
interface Step {
  at: number;
  progress: Progress;
}

export interface GhostTrack {
  steps: Step[];
  /** When the ghost was where the player was last found on its way. */
  lastMet: Stay;
}

/** The times between which the ghost was as far as the player is now. */
interface Stay {
  from: number;
  until: number;
}

const isSamePlace = (a: Point, b: Progress) => typeof b !== 'number' && Math.hypot(a.x - b.x, a.y - b.y) <= 1;

/** A ghost that never got this far is taken to get there as it ends. */
function stayAtCount({ steps }: GhostTrack, count: number): Stay {
  const timeOfFirst = (isFarEnough: (reached: number) => boolean) =>
    steps.find(({ progress }) => typeof progress === 'number' && isFarEnough(progress))?.at;
  return {
    from: timeOfFirst((reached) => reached >= count) ?? steps.at(-1)?.at ?? 0,
    until: timeOfFirst((reached) => reached > count) ?? Number.POSITIVE_INFINITY,
  };
}

/** A way can pass one place several times. The visit that counts is the nearest to where the player last was. */
function stayAtPlace({ steps, lastMet }: GhostTrack, place: Point): Stay | null {
  const visits: Stay[] = [];
  let visit: Stay | null = null;
  for (const { at, progress } of steps) {
    if (!isSamePlace(place, progress)) visit = null;
    else if (visit) visit.until = at;
    else {
      visit = { from: at, until: at };
      visits.push(visit);
    }
  }
  // Going on is likelier than going back, so a visit that is past counts as further off.
  const distanceTo = ({ from, until }: Stay) => Math.max(from - lastMet.from, (lastMet.from - until) * 4);
  return visits.sort((a, b) => distanceTo(a) - distanceTo(b))[0] ?? null;
}

/** How long after the ghost the player got here, on its clock. Off its way, they are as far as where they left it. */
export function gapAt(track: GhostTrack, progress: Progress, now: number): number {
  const stay = typeof progress === 'number' ? stayAtCount(track, progress) : stayAtPlace(track, progress);
  track.lastMet = stay ?? track.lastMet;
  const { from, until } = track.lastMet;
  return now - Math.min(Math.max(now, from), until);
}
