import { expect, test } from 'vitest';
import { Playback } from '#shared/engine/playback.ts';
import { Referee } from '#shared/engine/referee.ts';
import { createRulesModule } from '#shared/engine/rules-module.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { mango } from '#shared/games/mango/game.ts';
import type { View } from '#shared/games/mango/state.ts';
import { workUntil } from '../../render/sliced-work.ts';
import { findBestMoment } from './best-moment.ts';

const seconds = (count: number) => count * TICKS_PER_SECOND;

/** Half a minute of a real match, in which each seat is said to gain its points at its second. */
function bestOf(spurts: { points: number; at: number }[], bots: number[] = []) {
  const referee = new Referee(mango, createSetup(mango, select(mango, {}), [0, 0], 'seed'), 'seed');
  referee.advanceTo(seconds(30));
  const playback = new Playback(createRulesModule(mango.rules), referee.recording());
  const progressOf = (view: unknown) =>
    spurts.map(({ points, at }) => ((view as View).now >= seconds(at) ? points : 0));
  const search = findBestMoment(playback, progressOf, (seat) => bots.includes(seat));
  return workUntil(search, Number.POSITIVE_INFINITY)?.outcome;
}

const SPURTS = [
  { points: 10, at: 8 },
  { points: 50, at: 20 },
];

test('the best moment leads up to the biggest gain, and stays a second after it', () => {
  expect(bestOf(SPURTS)).toEqual({ seat: 1, from: seconds(15), until: seconds(21) });
});

test("a person's small gain is shown before a bot's large one", () => {
  expect(bestOf(SPURTS, [1])).toMatchObject({ seat: 0, until: seconds(9) });
});

test('a match in which nobody got anywhere has none', () => {
  expect(bestOf([{ points: 0, at: 0 }])).toBeNull();
});
