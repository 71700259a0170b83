// An expedition's own sounds. They follow from the state, as the rules have no events for these.
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { dangerOf } from '#shared/games/worminator/expedition/danger.ts';
import { progressOf } from '#shared/games/worminator/expedition/goals.ts';
import { HOLD } from '#shared/games/worminator/expedition/plan.ts';
import { type Trip, tripOf } from '#shared/games/worminator/expedition/sectors.ts';
import { phrase } from '../../../audio/layers.ts';
import type { Effect, Sound } from '../../../audio/sound.ts';
import { type Moment, seatsIn } from '../scene/moment.ts';
import { chime, click, glass, rush, sweep, thump } from '../sound/layers.ts';
import { HURRY_SECONDS, isFloodNear, isWayOpen } from './readout.ts';

export const EXPEDITION_SOUNDS = {
  rest: [...phrase(glass(0.2, 0.4), 0.14, 'F4 A4 C5 F5 - - -'), ...phrase(glass(0.14, 0.5), 0.28, 'F3 C4 - -')],
  upgrade: [click(0.3, 700), thump(0.45, 120, 0.12), ...phrase(glass(0.22, 0.3), 0.06, 'D5 F#5 A5 D6 A6 - - -')],
  hurry: [click(0.2, 1500), ...chime(0.25, 988, 0, 1)],
  depart: [thump(0.55, 90, 0.2), rush(0.25, 1600, 0.4, 0.15), ...phrase(glass(0.22, 0.3), 0.13, 'G3 D4 G4 - -')],
  danger: [thump(0.6, 70, 0.35), ...phrase({ wave: 'saw', volume: 0.2, hold: 0.2, ring: 0.15 }, 0.3, 'E3 F3 -')],
  beacon: [sweep(0.15, 260, 520, 0.2, 'sine'), ...chime(0.25, 523, 131, 2, 0.08)],
  wayOpen: [...phrase(glass(0.24, 0.35), 0.1, 'A4 D5 F#5 A5 F#5 A5 - -'), thump(0.4, 110, 0.2)],
  flood: [rush(0.45, 520, 0.8, 0.25), sweep(0.2, 90, 240, 0.15, 'sine')],
} satisfies Record<string, Effect>;

type Cue = keyof typeof EXPEDITION_SOUNDS;

/** Each cue sounds when its count passes the highest that it has had. So a rollback plays none twice. */
function countsOf(moment: Moment, trip: Trip): Record<Cue, number> {
  const { view } = moment;
  const { journey, sector, depth } = trip;
  const seats = seatsIn(moment);
  const second = Math.floor(moment.now / TICKS_PER_SECOND);
  const isLate = journey.restTicks !== null && journey.restTicks <= HURRY_SECONDS * TICKS_PER_SECOND;
  const stepsHeld = sector.goal === 'hold' ? Math.floor((progressOf(view, trip) * HOLD.steps) / 100) : 0;
  return {
    rest: journey.restTicks === null ? 0 : depth + 1,
    upgrade: seats.reduce((sum, seat) => sum + (view.state.heroes[seat]?.build?.upgrades.length ?? 0), 0),
    hurry: isLate ? second : 0,
    depart: depth,
    danger: dangerOf(journey),
    beacon: stepsHeld > 0 ? depth * HOLD.steps + stepsHeld : 0,
    wayOpen: isWayOpen(view, trip) ? depth + 1 : 0,
    flood: isFloodNear(view, trip, seats) ? second : 0,
  };
}

export class ExpeditionCues {
  private readonly sound: Sound;
  private highest: Record<Cue, number> | null = null;

  constructor(sound: Sound) {
    this.sound = sound;
  }

  play(moment: Moment): void {
    const trip = tripOf(moment.view);
    if (!trip || moment.view.state.outcome !== 'playing') return;
    const counts = countsOf(moment, trip);
    if (!this.highest) this.sound.prepare(Object.values(EXPEDITION_SOUNDS));
    if (!this.highest || moment.isSeek) this.highest = counts;
    for (const [cue, count] of Object.entries(counts) as [Cue, number][]) {
      if (count <= this.highest[cue]) continue;
      this.highest[cue] = count;
      this.sound.play(EXPEDITION_SOUNDS[cue]);
    }
  }
}
