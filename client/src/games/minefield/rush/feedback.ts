import { Face } from '#shared/games/minefield/faces.ts';
import { multiplierOf } from '#shared/games/minefield/rush/marking.ts';
import type { RushView } from '#shared/games/minefield/rush/types.ts';
import { BELL, PLUCK, phrase, tone } from '../../../audio/layers.ts';
import type { Effect, Sound, Tune } from '../../../audio/sound.ts';
import { secondsUntil } from '../hud/lane-model.ts';
import { EFFECTS, TUNE } from '../sounds.ts';
import type { Showing } from './showing.ts';

export const RUSH_EFFECTS = {
  solved: phrase({ ...PLUCK, volume: 0.55 }, 0.05, 'E5 A5'),
  multiplied: phrase({ ...BELL, volume: 0.35 }, 0.05, 'A5 C#6 E6 A6'),
  bell: [tone({ ...BELL, volume: 0.5, hertz: 880, ring: 1.2 }), tone({ ...BELL, volume: 0.2, hertz: 2430, ring: 0.6 })],
} as const satisfies Record<string, Effect>;

/** The same tune as for a whole board, hurried. */
export const RUSH_TUNE: Tune = { ...TUNE, beatsPerMinute: 132 };

/** A streak climbs this scale, and stays at its top. */
const SEMITONES = [-5, -3, 0, 2, 4, 7, 9, 12];
export const TICKING_SECONDS = 10;

/** A seat's view, at one moment. */
export interface Sight {
  view: RushView;
  seat: number;
  now: number;
  showing: Showing | null;
}

/** Works out what to play from how one frame differs from the last, since no events are sent. */
export function soundChanges(sound: Sound, before: Sight, after: Sight): void {
  const [was, is] = [before, after].map(({ view, seat }) => view.standings[seat]);
  if (before.seat !== after.seat || after.now < before.now || !was || !is) return;
  soundClock(sound, before, after);
  const { showing } = after;
  if (!showing || !before.showing || showing === before.showing) return;

  if (is.mistakes > was.mistakes) {
    sound.play(showing.correction?.truth === 'mine' ? EFFECTS.blast : EFFECTS.warning);
  } else if (is.solved > was.solved) {
    if (multiplierOf(is.streak) > multiplierOf(was.streak)) sound.play(RUSH_EFFECTS.multiplied, { semitones: 0 });
    else sound.play(RUSH_EFFECTS.solved, { semitones: SEMITONES[Math.min(was.streak, SEMITONES.length - 1)] });
  } else if (before.showing.phase === 'mistaken') {
    sound.play(EFFECTS.thaw);
  } else if (showing.index === before.showing.index) {
    const newest = after.view.own?.marks.marked.at(-1) ?? 0;
    sound.play(showing.tiles[newest] === Face.Flag ? EFFECTS.flag : EFFECTS.open);
  }
}

function soundClock(sound: Sound, before: Sight, after: Sight): void {
  const secondsLeft = ({ view, now }: Sight) => secondsUntil(view.deadline, now);
  if (before.view.endedAt !== null) return;
  if (after.view.endedAt !== null)
    sound.play(after.view.isTimed ? RUSH_EFFECTS.bell : EFFECTS.cleared, { semitones: 0 });
  else if (secondsLeft(after) < secondsLeft(before) && secondsLeft(after) <= TICKING_SECONDS) {
    sound.play(EFFECTS.tick, { semitones: 0 });
  }
}
