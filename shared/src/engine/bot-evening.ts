import { evenUp, type PastRound, showingOf } from './evening-up.ts';
import type { Game, Selection } from './game.ts';
import { Referee } from './referee.ts';
import { Refusal } from './refusal.ts';
import type { BotStrength, Result } from './rules.ts';
import { createSetup, modeOf } from './selection.ts';

export interface EveningPlan {
  rounds: number;
  seed: string;
  /** By seat. Rounds count from 1. */
  strengthsIn(round: number): readonly BotStrength[];
  /** By seat, or as a party's "Even it up" would set them. */
  handicaps: 'auto' | readonly number[];
}

/** Lets the same bots play round after round. The first round has the plan's own seed. */
export function* playEvening(game: Game, selection: Selection, plan: EveningPlan) {
  const { handicap: kind, title } = modeOf(game, selection);
  if (!kind && plan.handicaps.length > 0) throw new Refusal(`${title} has no handicaps.`);
  const past: PastRound[] = [];
  for (let round = 1; round <= plan.rounds; round++) {
    const seed = round === 1 ? plan.seed : `${plan.seed} round ${round}`;
    const setup = createSetup(game, selection, plan.strengthsIn(round), seed);
    const ids = setup.seats.map((_, seat) => String(seat));
    const wanted = plan.handicaps === 'auto' ? kind && evenUp(kind, ids, past) : plan.handicaps;
    const handicaps = ids.map((_, seat) => wanted?.[seat] ?? 0);
    setup.seats = setup.seats.map((own, seat) => (handicaps[seat] ? { ...own, handicap: handicaps[seat] } : own));
    const referee = new Referee(game, setup, seed);
    referee.advanceTo(Number.POSITIVE_INFINITY);
    const { seats } = referee.match.result() as Result;
    past.push(Object.fromEntries(seats.map((own, seat) => [seat, showingOf(own, handicaps[seat])])));
    yield { round, referee, handicaps, places: seats.map(({ place }) => place) };
  }
}
