// Compares what players of Mango Quest were shown with what the server then said had happened.
import type { PredictedSession } from '#client/net/sessions/predicted-session.ts';
import type { Moment } from '#client/net/sessions/session.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { seconds } from '#shared/engine/time.ts';
import { mango } from '#shared/games/mango/game.ts';
import type { MangoEvent } from '#shared/games/mango/state.ts';
import type { LineQuality } from './delaying-proxy.ts';
import { SimulatedParty } from './simulated-party.ts';

/** Something shown came true if the server has the same event within this long of the frame that showed it. */
const SAME_MOMENT_TICKS = seconds(0.5);
/** By seat. The Aces do most of the hunting, and the Rookie walks into Shmolluxes. */
export const BOT_STRENGTHS = [3, 2, 3, 1] as const;

type Kind = 'youCatchRival' | 'shmolluxCatchesRival' | 'youAreCaught' | 'youEatShmollux' | 'yourItem' | 'yourBox';

interface Count {
  celebrated: number;
  undone: number;
  cues: number;
  cuesTrue: number;
}

export type Tally = Partial<Record<Kind, Count>>;

function kindOf(event: MangoEvent, seat: number): Kind | null {
  if (event.type === 'caught' && event.seat !== seat) {
    return event.by === seat ? 'youCatchRival' : event.by === null ? 'shmolluxCatchesRival' : null;
  }
  if (!('seat' in event) || event.seat !== seat) return null;
  const kinds = {
    caught: 'youAreCaught',
    shmolluxEaten: 'youEatShmollux',
    pickUp: 'yourItem',
    box: 'yourBox',
  } as const;
  return kinds[event.type as keyof typeof kinds] ?? null;
}

/** Follows one player through one match. Give `onFrame` their every frame, and call `addTo` at the end. */
export function followCatches({ seat, confirmed }: PredictedSession) {
  const nameOf = (event: MangoEvent) => `${kindOf(event, seat)} ${'square' in event ? event.square : event.key}`;
  const happenedAt = new Map<string, number[]>();
  const shown: { event: MangoEvent; at: number; isCue: boolean }[] = [];
  const { emit } = confirmed;
  confirmed.emit = (event) => {
    const name = nameOf(event as MangoEvent);
    happenedAt.set(name, [...(happenedAt.get(name) ?? []), confirmed.match?.now ?? 0]);
    emit(event);
  };
  return {
    onFrame({ events, guesses = [], now }: Moment): void {
      for (const event of events) shown.push({ event: event as MangoEvent, at: now, isCue: false });
      for (const event of guesses) shown.push({ event: event as MangoEvent, at: now, isCue: true });
    },
    addTo(tally: Tally): void {
      const { match } = confirmed;
      const knownUntil = match?.isOver ? Number.POSITIVE_INFINITY : (match?.now ?? 0) - SAME_MOMENT_TICKS;
      for (const { event, at, isCue } of shown) {
        const kind = kindOf(event, seat);
        if (!kind || at > knownUntil) continue;
        const isTrue = happenedAt.get(nameOf(event))?.some((tick) => Math.abs(tick - at) <= SAME_MOMENT_TICKS);
        const count = tally[kind] ?? { celebrated: 0, undone: 0, cues: 0, cuesTrue: 0 };
        tally[kind] = count;
        count[isCue ? 'cues' : 'celebrated']++;
        if (isCue && isTrue) count.cuesTrue++;
        if (!isCue && !isTrue) count.undone++;
      }
    },
  };
}

/** Four bots play Versus on a simulated line. Each sees only what its page would draw, and nothing is left to timing. */
export function simulateCatches(quality: LineQuality, seed: string, mostTicks: number, tally: Tally = {}): Tally {
  const setup = createSetup(mango, select(mango, { levelId: 'courtyard' }), [0, 0, 0, 0], seed);
  const party = new SimulatedParty(mango, setup, seed, quality);
  const followers = party.players.map((player, seat) => {
    const bot = mango.createBot({ seat, strength: BOT_STRENGTHS[seat] ?? 1, seed: `${seed} ${seat}` });
    const follower = followCatches(player.session);
    player.onFrame = (moment) => {
      follower.onFrame(moment);
      const input = bot(() => moment.view as never, Math.floor(moment.now));
      if (input?.kind === 'controls') player.controls = input;
    };
    return follower;
  });
  const { match } = party.referee;
  while (match.now < mostTicks && !match.isOver) party.run(seconds(1));
  party.run(seconds(1));
  for (const follower of followers) follower.addTo(tally);
  return tally;
}
