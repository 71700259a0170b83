import { describe, expect, test } from 'vitest';
import { seconds } from '../../engine/time.ts';
import { Button } from './buttons.ts';
import { boxesLeft, isShielded, isUp } from './status.ts';
import { corridor, Play } from './testing/play.ts';
import { COMEBACK, PAY, SQUARE, VERSUS } from './tuning.ts';

const FORWARD = { held: Button.Forward };

function charge(game: Play): Play {
  return game.hands(FORWARD).hands(FORWARD, game.player(1));
}

describe('rivals', () => {
  test('ShmixGum eats one who has none, for points and a life', () => {
    const game = corridor('>G<').hands(FORWARD);
    game.until(() => game.player(1).lives === 2);
    expect(game.me.score).toBe(50 + PAY.versus.catches[0]);
    expect(game.match.state.news.at(-1)).toMatchObject({ kind: 'ateRival', seat: game.me.seat });
  });

  test.each(['>....<', '>G..G<', '>G..S<'])('equals bump apart, and can then slip past: %s', (row) => {
    const game = charge(corridor(row));
    game.until(() => game.eventsOf('bump').length === 2).wait(10);
    expect(game.player(1).x - game.me.x).toBeGreaterThan(SQUARE * 1.5);
    game.wait(seconds(1));
    expect(game.me.x).toBeGreaterThan(game.player(1).x);
    expect([game.me.lives, game.player(1).lives]).toEqual([3, 3]);
  });

  test('Frozen holds them for three seconds', () => {
    const game = corridor('>F.........<').walkTo(2);
    const { x } = game.player(1);
    expect(
      game
        .hands(FORWARD, game.player(1))
        .wait(VERSUS.iceTicks - 1)
        .player(1).x,
    ).toBe(x);
    expect(game.wait(2).player(1).x).toBeLessThan(x);
  });

  test('Frozen makes them edible, ShmixGum or not', () => {
    const game = corridor('>F.G<');
    game.walkTo(4, game.player(1)).hands(FORWARD).wait(seconds(1));
    expect([game.me.lives, game.player(1).lives]).toEqual([3, 2]);
  });

  test('a Shockwave catches those in range, unless they are shielded', () => {
    expect(corridor('>W#<').walkTo(2).use(1).player(1).lives).toBe(2);
    expect(corridor('>W#...<').walkTo(2).use(1).player(1).lives).toBe(3);
    const game = corridor('>W#S<');
    expect(game.walkTo(4, game.player(1)).walkTo(2).use(1).player(1).lives).toBe(3);
  });

  test('a malus pays and hurts only the one who takes it', () => {
    const game = corridor('>n.<').walkTo(2);
    expect(game.me).toMatchObject({ score: 125, effect: { item: 'night' } });
    expect(game.player(1)).toMatchObject({ score: 0, effect: null });
  });

  test('whoever comes back has a short shield', () => {
    const game = corridor('>G<').hands(FORWARD);
    game.until(() => game.eventsOf('comeBack').length === 1).wait(COMEBACK.shieldTicks - 2);
    expect(game.player(1).lives).toBe(2);
    expect(isShielded(game.player(1), game.wait(1).match.now)).toBe(false);
  });
});

describe('nobody sits out', () => {
  function withOneTurned(): Play {
    const game = corridor('>G<..LH', { lives: 1, itemSeconds: 1, shmolluxesPerHut: 0 }).hands(FORWARD);
    return game
      .until(() => game.player(1).lives === 0)
      .hands({})
      .until(() => game.player(1).backAt === null);
  }

  test('with no lives left you come out of a hut as a Shmollux, who picks nothing up', () => {
    const game = withOneTurned();
    expect(game.spotOf(game.player(1))).toEqual([7, 1]);
    expect(game.walkTo(5, game.player(1)).player(1)).toMatchObject({ lives: 0, score: 0 });
  });

  test('you are soon back, where you stand, with all your lives and a shield', () => {
    const game = corridor('>W#<.H', { lives: 2, shmolluxesPerHut: 0 }).walkTo(2);
    const rival = game.player(1);
    rival.lives = 1;
    game.use(1).until(() => isUp(rival));
    expect(game.wait(VERSUS.asShmolluxTicks - 2).player(1).lives).toBe(0);
    expect(game.wait(2).player(1).lives).toBe(2);
    expect([game.spotOf(rival)[0], isShielded(rival, game.match.now)]).toEqual([6, true]);
  });

  test('catching a player scores, and brings you back at once', () => {
    const game = withOneTurned();
    game.hands(FORWARD, game.player(1)).until(() => game.me.lives === 0);
    expect(game.player(1).lives).toBe(1);
    expect(game.player(1).score).toBeGreaterThanOrEqual(PAY.versus.catches[0]);
    expect(game.match.isOver).toBe(false);
  });

  test('when nobody is left to catch, everyone gets a life', () => {
    const game = withOneTurned();
    game.match.apply(game.me.seat, { kind: 'leave' });
    expect(game.wait(1).player(1).lives).toBe(1);
  });
});

test('leaving and joining again keeps a player down for as long as being caught does', () => {
  const game = corridor('>...<');
  for (const kind of ['leave', 'join'] as const) game.match.apply(game.me.seat, { kind });
  expect(isUp(game.wait(COMEBACK.downTicks).me)).toBe(false);
  expect(isUp(game.wait(1).me)).toBe(true);
});

describe('the same tick', () => {
  test.each(['.', 'U'])('a dead heat for %s goes to exactly one player, and to each seat about as often', (prize) => {
    const wins = [0, 0];
    for (let seed = 0; seed < 200; seed++) {
      const game = new Play(`#v### >${prize}### ####.`, { seed: String(seed) });
      const scores = charge(game)
        .wait(15)
        .match.state.players.map(({ score }) => Math.sign(score));
      expect(scores.toSorted()).toEqual([0, 1]);
      wins[scores.indexOf(1)] = (wins[scores.indexOf(1)] ?? 0) + 1;
    }
    expect(Math.min(...wins)).toBeGreaterThan(75);
  });

  test('otherwise the one nearer to it wins', () => {
    for (let seed = 0; seed < 10; seed++) {
      const game = new Play('#v### >.### ####.', { seed: String(seed) });
      game.me.y += 5;
      expect(charge(game).wait(15).me.score).toBe(PAY.versus.box);
    }
  });

  test("a box's key is its taker's count of boxes, so it sounds once whenever it is taken, and a rival's hides none", () => {
    const keyOfFirst = (game: Play) => game.eventsOf('box')[0]?.key;
    const theirs = corridor('>.<');
    theirs.walkTo(2, theirs.player(1));
    expect(keyOfFirst(corridor('>.<').wait(9).walkTo(2))).toBe(keyOfFirst(corridor('>.<').walkTo(2)));
    expect(keyOfFirst(theirs)).not.toBe(keyOfFirst(corridor('>.<').walkTo(2)));
  });
});

describe('a round', () => {
  test('deals the starts by lot', () => {
    const starts = Array.from({ length: 400 }, (_, seed) => corridor('>.>.>.>', { seed: String(seed) }).me.seat);
    for (const seat of [0, 1, 2, 3]) expect(starts.filter((dealt) => dealt === seat).length).toBeGreaterThan(70);
  });

  test('ends only when the clock runs out, and equal scores share a place', () => {
    const { match } = corridor('>.<', { clockSeconds: 1 }).wait(seconds(5));
    expect(match.endedAt).toBe(seconds(1));
    expect(match.result()).toMatchObject({ finished: true, seats: [{ place: 1 }, { place: 1 }] });
  });

  test('lays the boxes and items again whenever they run low, and the post ends nothing', () => {
    const game = new Play('>U..!#<').walkTo(4);
    expect(game.eventsOf('helping')).toHaveLength(1);
    expect(boxesLeft(game.match)).toBeGreaterThan(0);
    expect(game.match.isOver).toBe(false);
    game.hands({ held: Button.Back }).until(() => game.eventsOf('pickUp').length === 2);
  });

  test('cannot be held up for long by StopTime', () => {
    const game = corridor('>T.<', { clockSeconds: 10, itemSeconds: 100 }).walkTo(2).use(3).wait(seconds(100));
    expect(game.match.endedAt).toBe(seconds(10) + VERSUS.mostStoppedTicks);
  });

  test('keeps the score of someone who leaves and returns, and seats a newcomer', () => {
    const game = corridor('>..<').walkTo(3);
    game.match.apply(game.me.seat, { kind: 'leave' });
    expect(game.match.bodies()).toHaveLength(1);
    game.match.apply(game.me.seat, { kind: 'join' });
    game.match.apply(5, { kind: 'join' });
    expect(game.me.score).toBe(2 * PAY.versus.box);
    expect(game.match.bodies().map(({ id }) => id)).toEqual([0, 1, 5]);
  });
});
