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
