import { describe, expect, test } from 'vitest';
import { seconds } from '../../engine/time.ts';
import { Button } from './buttons.ts';
import { bountyOf, multiplierOf } from './scoring.ts';
import { isFinale, isPostOpen } from './status.ts';
import { corridor, type Play } from './testing/play.ts';
import { FINALE, PAY, POINTS, STREAK } from './tuning.ts';

const boxes = (count: number) => '.'.repeat(count);
const pointsOf = (events: { points: number }[]) => events.map(({ points }) => points);

describe('a run of boxes', () => {
  const { box } = PAY.versus;

  test('multiplies by one more for every eight', () => {
    const game = corridor(`>${boxes(18)}#<${boxes(6)}`).walkTo(19);
    expect(pointsOf(game.eventsOf('box'))).toEqual([
      ...Array(8).fill(box),
      ...Array(8).fill(2 * box),
      3 * box,
      3 * box,
    ]);
  });

  test('is broken by going without a box for too long', () => {
    const game = corridor(`>${boxes(12)}#<${boxes(6)}`).walkTo(10);
    expect(multiplierOf(game.wait(STREAK.runTicks - 2).match, game.me)).toBe(2);
    expect(game.wait(1).walkTo(11).eventsOf('box').at(-1)).toMatchObject({ points: box, multiplier: 1 });
  });

  test('is broken by a Negative box, which is never multiplied', () => {
    const game = corridor(`>${boxes(9)}e..#<${boxes(6)}`).walkTo(12);
    expect([game.eventsOf('box').at(-1)?.points, multiplierOf(game.match, game.me)]).toEqual([-box, 1]);
  });

  test('counts for nothing in the quest', () => {
    expect(corridor(`>${boxes(18)}`).walkTo(19).me.score).toBe(18 * POINTS.box);
  });
});

describe('a chain of catches', () => {
  /** Waits for a hut's Shmolluxes, which come out two seconds apart, and eats each in the doorway. */
  function feast(row: string, count: number): Play {
    const game = corridor(row, { shmolluxesPerHut: count, itemSeconds: 100 }).walkTo(3).wait(8);
    return game.until(() => game.eventsOf('shmolluxEaten').length >= count);
  }

  test('doubles, up to a limit', () => {
    expect(pointsOf(feast('>GH#<', 5).eventsOf('shmolluxEaten'))).toEqual([100, 200, 400, 800, 800]);
  });

  test('starts again after a pause', () => {
    const game = feast('>GH#<', 1);
    game.until(() => game.eventsOf('shmolluxEaten').length === 2);
    expect(game.eventsOf('shmolluxEaten')).toMatchObject([{ chain: 1 }, { chain: 1, points: 100 }]);
  });

  test("pays the original's points in the quest", () => {
    expect(pointsOf(feast('>GH', 3).eventsOf('shmolluxEaten'))).toEqual(Array(3).fill(POINTS.catch));
  });
});

describe('the bounty', () => {
  function withScores(mine: number, theirs: number): Play {
    const game = corridor('>G<');
    game.me.score = mine;
    game.player(1).score = theirs;
    return game;
  }
  const eatRival = (game: Play) => game.hands({ held: Button.Forward }).until(() => game.player(1).lives === 2);

  test('goes from the leader to whoever catches them', () => {
    const game = eatRival(withScores(0, 2000));
    expect([game.me.score, game.player(1).score]).toEqual([50 + 100 + 300, 2000 - 300]);
    expect(game.match.state.news.at(-1)).toMatchObject({ kind: 'bounty', points: 300 });
  });

  test('is not on anyone else, nor on joint leaders', () => {
    expect(eatRival(withScores(3000, 2000)).player(1).score).toBe(2000);
    expect(bountyOf(withScores(2000, 2000).match)).toBeNull();
  });

  test('cannot be shed by stepping out, as it waits for the return', () => {
    const game = withScores(0, 2000);
    const { seat } = game.player(1);
    for (const kind of ['leave', 'join'] as const) game.match.apply(seat, { kind });
    expect(bountyOf(game.match)).toEqual({ seat, points: 300 });
  });
});

describe('the finale', () => {
  const CLOCK = { clockSeconds: 100 };
  const inFinale = (row: string) => {
    const game = corridor(row, CLOCK);
    return game.until(() => isFinale(game.match));
  };

  test('takes the last 30 s, and opens the post, with a full floor', () => {
    const game = corridor('>...!....#<', CLOCK).walkTo(5);
    expect([isPostOpen(game.match), game.me.load]).toEqual([false, 0]);
    game.until(() => isPostOpen(game.match));
    expect(game.match.now).toBe(seconds(100) - FINALE.ticks);
    expect([game.eventsOf('finale').length, game.match.state.boxesOnFloor]).toEqual([1, game.match.stage.boxes.length]);
  });

  test('pays again, at the post, for each box carried there', () => {
    const game = inFinale('>...!....#<').walkTo(6);
    expect(game.eventsOf('delivered')).toMatchObject([{ boxes: 3, points: 3 * FINALE.pointsPerBox }]);
    expect([game.me.score, game.me.load]).toEqual([4 * PAY.versus.box + 3 * FINALE.pointsPerBox, 1]);
  });

  test('hands a load to whoever catches its carrier, and pays nothing for one that is still held at the end', () => {
    const game = inFinale('>G...<#!....');
    game
      .walkTo(3, game.player(1))
      .hands({ held: Button.Forward })
      .until(() => game.player(1).lives === 2);
    expect([game.me.load, game.player(1).load]).toEqual([3, 0]);
    const { score } = game.hands({}).me;
    expect(game.wait(FINALE.ticks).match.result()?.seats[game.me.seat]).toMatchObject({
      score,
      stats: { delivered: 0 },
    });
  });

  test('has a post within reach in a maze that was made without one', () => {
    const { stage } = corridor('>..<#......').match;
    expect(stage.grid.spotOf(stage.post ?? 0)).toEqual({ x: 4, y: 1 });
  });
});
