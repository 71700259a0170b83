import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInputs } from '../engine/input-codec.ts';
import { Match } from '../engine/match.ts';
import { Playback } from '../engine/playback.ts';
import { Referee } from '../engine/referee.ts';
import { createRulesModule } from '../engine/rules-module.ts';
import { createSetup, select } from '../engine/selection.ts';
import { MS_PER_UNIT } from '../engine/time.ts';
import { GAMES } from './registry.ts';

test.each(GAMES)('$title: seeking in any order lands on the same state as playing straight through', (game) => {
  const referee = new Referee(game, createSetup(game, select(game), [1, 1], 'seed'), 'seed');
  referee.advanceTo(Math.round(35_000 / MS_PER_UNIT[game.rules.clock]));
  const recording = referee.recording();
  const playback = new Playback(createRulesModule(game.rules), recording);
  const property = fc.property(fc.nat(recording.length), (time) => {
    const straight = Match.start(game.rules, recording.setup, recording.seed);
    straight.play(
      [...readInputs(recording.inputs)].filter(({ at }) => at <= time),
      time,
    );
    playback.seek(time);
    expect(playback.match.hash()).toBe(straight.hash());
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});

test.each(GAMES)('$title: a long save is loaded in stretches, and carries on from the same state', async (game) => {
  const referee = new Referee(game, createSetup(game, select(game), [0], 'seed'), 'seed');
  for (let second = 1; second <= 130; second++) {
    referee.submit(0, { kind: 'controls', held: second % 2, pressed: 0, aim: second });
    referee.advanceTo(Math.round((second * 1000) / MS_PER_UNIT[game.rules.clock]));
  }
  const recording = referee.recording();
  let rests = 0;
  const resumed = await Referee.resume(game, recording, async () => void rests++);
  expect(resumed.match.hash()).toBe(referee.match.hash());
  expect(resumed.recording()).toEqual(recording);
  expect(rests).toBe(Math.floor((recording.length * MS_PER_UNIT[game.rules.clock]) / 60_000));
});
