import { expect, test } from 'vitest';
import type { Moment } from '#client/net/sessions/session.ts';
import { type Controls, idleControls } from '#shared/engine/input.ts';
import { createRandom, oneIn } from '#shared/engine/random.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { seconds } from '#shared/engine/time.ts';
import { findGame } from '#shared/games/registry.ts';
import { Button } from '#shared/games/worminator/controls.ts';
import { quantile } from '../bench/rooms/figures.ts';
import type { LineQuality } from '../support/delaying-proxy.ts';
import { compareWithRecord, type Sighting, sightingsOf } from '../support/drawing-error.ts';
import { SimulatedParty } from '../support/simulated-party.ts';

type Hands = (moment: Moment) => Controls;

function mangoBot(seat: number): Hands {
  const bot = findGame('mango').createBot({ seat, strength: 2, seed: `seat ${seat}` });
  let controls = idleControls();
  return (moment) => {
    const input = bot(() => moment.view, Math.floor(moment.now));
    controls = input?.kind === 'controls' ? input : { ...controls, pressed: 0 };
    return controls;
  };
}

/** It runs to and fro, and jumps, with about three changes of keys a second. */
function restlessHero(seat: number): Hands {
  const random = createRandom(`seat ${seat}`);
  let held: number = Button.Right;
  return () => {
    const before = held;
    if (oneIn(random, 60)) held ^= Button.Left | Button.Right;
    if (oneIn(random, 30)) held ^= Button.Jump;
    return { held, pressed: held & ~before, aim: 0 };
  };
}

const HANDS: Record<string, (seat: number) => Hands> = { mango: mangoBot, worminator: restlessHero };

function play(gameId: string, quality: LineQuality, ticks: number) {
  const game = findGame(gameId);
  const party = new SimulatedParty(game, createSetup(game, select(game), [0, 0], 'seed'), 'seed', quality);
  const seen = { own: [] as Sighting[], friend: [] as Sighting[] };
  for (const [seat, player] of party.players.entries()) {
    const hands = HANDS[gameId]?.(seat) as Hands;
    player.onFrame = (moment) => {
      seen.own.push(...sightingsOf(moment, [seat]));
      seen.friend.push(...sightingsOf(moment, [1 - seat]));
      player.controls = hands(moment);
    };
  }
  party.run(ticks);
  return (whose: keyof typeof seen, share: number) => {
    const frames = compareWithRecord(party.referee.recording(), seen[whose]);
    expect(frames.filter(({ isMoving }) => isMoving).length).toBeGreaterThan(0.7 * frames.length);
    const errors = frames.map(({ error }) => error);
    return quantile(errors, share);
  };
}

test.each([
  { game: 'worminator', roundTripMs: 40, mostCells: 0.55 },
  { game: 'mango', roundTripMs: 40, mostCells: 0.15 },
  { game: 'mango', roundTripMs: 150, mostCells: 0.47 },
])('in $game at $roundTripMs ms, 95% of frames draw a friend within $mostCells cells', (trial) => {
  const errorAt = play(trial.game, { roundTripMs: trial.roundTripMs, jitterMs: 4 }, seconds(20));
  expect(errorAt('friend', 0.95)).toBeLessThan(trial.mostCells);
});

test('rollbacks do not move a hero whose own jumps and turns were predicted rightly', () => {
  expect(play('worminator', { roundTripMs: 40, jitterMs: 4 }, seconds(10))('own', 0.95)).toBe(0);
});

test('100 ms of jitter seldom makes a player see their own move corrected', () => {
  expect(play('worminator', { roundTripMs: 150, jitterMs: 100 }, seconds(20))('own', 0.9)).toBeLessThan(0.01);
});
