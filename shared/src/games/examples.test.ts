import { describe, expect, test } from 'vitest';
import { Referee } from '../engine/referee.ts';
import { createSetup, select } from '../engine/selection.ts';
import { seconds } from '../engine/time.ts';
import { withCustomLevels, workshopOf } from '../engine/workshop.ts';
import { ACE, figuresBelow, tierOf } from '../trophies/medals.ts';
import { EXAMPLES } from './example-registry.ts';
import { findGame } from './registry.ts';

const SEEDS = ['1', '2', '3', '4', '5', '6'];
/** An example is short. */
const LONGEST_TICKS = seconds(90);

const CASES = Object.entries(EXAMPLES).flatMap(([gameId, examples]) =>
  examples.map(({ id, ace, make }) => {
    const [game, level] = [findGame(gameId), make()];
    return { id, ace, game, level, name: workshopOf(game).describe(level).name };
  }),
);

describe.each(CASES)('the example $name', ({ id, ace, game, level }) => {
  test('passes the checks of a published level', () => {
    expect(game.checkLevel?.(game.levelSchema.parse(level))).toMatchObject({ beatable: true, problems: [] });
  });

  test('has a top medal that the bot can earn', () => {
    const { modes, board, rank } = workshopOf(game);
    const playable = withCustomLevels(game, [{ game: game.id, id, level, isPublished: true }]);
    const course = { best: board.best, figures: figuresBelow(ace, board.best) };
    const values: number[] = [];
    const isEarned = SEEDS.some((seed) => {
      const setup = createSetup(playable, select(playable, { mode: modes[0], levelId: id }), [3], seed);
      const referee = new Referee(playable, setup, seed);
      referee.advanceTo(LONGEST_TICKS);
      const result = referee.match.result();
      values.push(...(result ? rank(result) : []).map(({ value }) => value));
      return values.some((value) => tierOf(course, value) === ACE);
    });
    expect(isEarned, `The bot's finishes: ${values}`).toBe(true);
  });
});
