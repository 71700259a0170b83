import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL_TURN } from '../../engine/angles.ts';
import { BUTTON_LIMIT, type Input, MAX_SEATS } from '../../engine/input.ts';
import { Match } from '../../engine/match.ts';
import { Referee } from '../../engine/referee.ts';
import { findUnplainData } from '../../engine/testing/plain-data.ts';
import { mango } from './game.ts';
import { rules } from './rules.ts';
import type { MangoTypes } from './state.ts';
import { boxesLeft } from './status.ts';
import { setUp } from './testing/bot-match.ts';

const COURSES = [
  ['turbine-hall', 'versus'],
  ['rock-pool', 'hunt'],
  ['tuna-market', 'quest'],
] as const;

/** Runs some ticks, and names the first promise to the engine that one of them broke. */
function findBreach(match: Match<MangoTypes>, ticks: number, step: () => void): string | null {
  for (let tick = 0; tick < ticks && !match.isOver; tick++) {
    const before = { bodies: match.bodies(), boxes: boxesLeft(match), helping: match.state.helping };
    step();
    if (boxesLeft(match) > before.boxes && match.state.helping === before.helping) return 'Boxes came from nowhere.';
    const runners = match.state.players.filter(({ isPresent, lives }) => isPresent && lives > 0).length;
    const isDeserted = !match.state.players.some(({ isPresent }) => isPresent);
    if (match.stage.isHunt && !isDeserted && runners !== 1) return `The hunt has ${runners} Shmixmen.`;
    for (const { id, x, y, warps, topSpeedX, topSpeedY } of match.bodies()) {
      const from = before.bodies.find((body) => body.id === id && body.warps === warps);
      if (from && (Math.abs(x - from.x) > topSpeedX || Math.abs(y - from.y) > topSpeedY)) return `Body ${id} sped.`;
    }
  }
  return findUnplainData(match.state);
}

test.each(['versus', 'hunt'])('%s for eight keeps to top speeds and plain data, and never uses a key twice', (mode) => {
  const referee = new Referee(mango, setUp('crystal-pit', [3, 2, 2, 2, 2, 1, 1, 1], 'full', mode), 'full');
  const { match } = referee;
  const keys: string[] = [];
  match.emit = ({ type, key }) => type === 'refused' || keys.push(`${type} ${key}`);
  while (!match.isOver) expect(findBreach(match, 100, () => referee.advanceTo(match.now + 1))).toBeNull();
  expect(keys.length).toBeGreaterThan(mode === 'hunt' ? 300 : 1000);
  expect(new Set(keys).size).toBe(keys.length);
});

test('no input throws, and a copy of the state plays on as the original does', () => {
  const number = fc.oneof(fc.nat(255), fc.nat(BUTTON_LIMIT - 1));
  const input: fc.Arbitrary<Input> = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({
        kind: fc.constant('controls'),
        held: number,
        pressed: number,
        aim: fc.nat(FULL_TURN - 1),
      }),
    },
    fc.record({ kind: fc.constant('action'), action: fc.nat(1), value: fc.oneof(fc.nat(4), number) }),
    fc.record({ kind: fc.constantFrom('join', 'leave') }),
  );
  const moves = fc.array(fc.tuple(fc.nat(MAX_SEATS - 1), input, fc.nat(30)), { minLength: 60, maxLength: 90 });
  fc.assert(
    fc.property(fc.constantFrom(...COURSES), moves, ([levelId, mode], steps) => {
      const match = Match.start(rules, setUp(levelId, [0], 'any', mode), 'any');
      let copy = match.fork();
      for (const [seat, move, ticks] of steps) {
        copy = new Match(rules, match.stage, JSON.parse(JSON.stringify(copy.snapshot())));
        for (const twin of [match, copy]) twin.apply(seat, move);
        expect(findBreach(match, ticks, () => match.advanceTo(match.now + 1))).toBeNull();
        copy.advanceTo(match.now);
      }
      expect(copy.hash()).toBe(match.hash());
    }),
    { seed: 1, numRuns: 40 },
  );
});
