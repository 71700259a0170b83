import { describe, expect, test } from 'vitest';
import { seconds } from '../../engine/time.ts';
import { Button, USE_SLOT } from './buttons.ts';
import { secondsLeft } from './ending.ts';
import { ITEM_IDS, type ItemId } from './items.ts';
import { hasGoods, hasGum, isOut } from './status.ts';
import { corridor, Play } from './testing/play.ts';

const ROOM = '..........';
const USUAL_STRIDE = corridor(`>${ROOM}`).strideOf(Button.Forward);
const NO_SHMOLLUX = { shmolluxesPerHut: 0 };

describe('the item table', () => {
  test('has twenty rows', () => {
    expect(ITEM_IDS).toHaveLength(20);
  });

  test.each([
    ['G', 'shmixGum', 50],
    ['L', 'life', 25],
    ['S', 'shield', 25],
    ['U', 'ultraPoints', 25],
    ['F', 'frozen', 25],
    ['n', 'night', 125],
    ['b', 'loseBonus', 150],
    ['i', 'invertKeys', 100],
    ['c', 'ceiling', 75],
    ['d', 'deepFog', 50],
    ['m', 'malusMap', 150],
    ['e', 'negativeBoxes', 0],
    ['f', 'freeze', 20 * 7],
    ['l', 'lowSpeed', 10 * 7],
  ])('%s: %s pays %i when picked up', (letter, item, points) => {
    const game = corridor(`>${letter}`, { itemSeconds: 7 }).walkTo(2);
    expect(game.me.score).toBe(points);
    expect(game.eventsOf('fire')).toMatchObject([{ charge: { item }, points }]);
  });

  test.each([
    ['A', 'armaggedon', 0, 0],
    ['W', 'shockwave', 1, 25],
    ['Q', 'highSpeed', 2, 50],
    ['T', 'stopTime', 3, -50],
  ])('%s: %s waits in slot %i, and pays %i when used', (letter, item, slot, points) => {
    const game = corridor(`>${letter}`).walkTo(2);
    expect(game.me.score).toBe(0);
    expect(game.me.stock[slot]).toMatchObject({ item });
    game.use(slot).use(slot);
    expect(game.me.score).toBe(points);
    expect(game.me.stock).toEqual([null, null, null, null]);
  });

  test.each([...'SUFnicdmefl'])('%s lasts for its own seconds, and says when it ends', (letter) => {
    const game = corridor(`>${letter}`, { itemSeconds: 4 }).walkTo(2);
    const item = game.match.stage.maze.items[0]?.item;
    expect(game.wait(seconds(4) - 1).me.effect?.item).toBe(item);
    expect(game.wait(1).me.effect).toBeNull();
    expect(game.eventsOf('wearOff')).toMatchObject([{ item }]);
  });

  test('ShmixGum makes a Shmollux worth 200, until it wears off', () => {
    const game = corridor('>GH').walkTo(2);
    game.hands({ held: Button.Forward }).until(() => game.me.tally.shmolluxes === 1);
    expect(game.me).toMatchObject({ score: 250, lives: 3 });
    game.until(() => game.me.lives === 2);
    expect(game.match.now).toBeGreaterThan(seconds(10));
  });

  test('a Life adds one, up to five', () => {
    expect(corridor('>L').walkTo(2).me.lives).toBe(4);
    expect(corridor('>LLL').walkTo(4).me.lives).toBe(5);
  });

  test('a Shield protects, and eats nobody', () => {
    const game = corridor('>SH').walkTo(2).wait(seconds(9));
    expect(game.me).toMatchObject({ score: 25, lives: 3 });
    game.until(() => game.me.lives === 2);
  });

  test('Armaggedon sends every Shmollux home, from where they come again', () => {
    const game = corridor(`>A${ROOM}${ROOM}H`, { shmolluxesPerHut: 2 }).walkTo(2).wait(seconds(6));
    const columns = () => game.match.state.shmolluxes.map((shmollux) => game.spotOf(shmollux)[0]);
    expect(columns()).not.toContain(23);
    game.use(0);
    expect(columns()).toEqual([23, 23]);
    game.until(() => isOut(game.shmollux, game.match.now));
  });

  test('Armaggedon on a hut destroys it for 50 points, and its Shmolluxes never come back', () => {
    const game = corridor('>AH').walkTo(3).use(0).wait(seconds(60));
    expect(game.me).toMatchObject({ score: -50, lives: 3 });
    expect(game.eventsOf('hutDestroyed')).toHaveLength(1);
    expect(isOut(game.shmollux, game.match.now)).toBe(false);
  });

  test('a Shockwave strikes through walls, as far as its range and no further', () => {
    const game = corridor('>W#H#H').walkTo(2).wait(seconds(3)).use(1);
    expect(game.match.state.shmolluxes.map((shmollux) => isOut(shmollux, game.match.now))).toEqual([false, true]);
    expect(game.me.score).toBe(25 + 200);
  });

  test('StopTime holds the clock', () => {
    const game = corridor('>T', { clockSeconds: 60 }).walkTo(2).use(3).wait(seconds(9));
    expect(secondsLeft(game.match)).toBe(60);
    expect(secondsLeft(game.wait(seconds(6)).match)).toBe(55);
  });

  test('boxes are worth 1, or 10 with UltraPoints, or -1 with Negative boxes', () => {
    expect(corridor('>...').walkTo(4).me.score).toBe(3);
    expect(corridor('>U...').walkTo(5).me.score).toBe(25 + 30);
    expect(corridor('>e...').walkTo(5).me.score).toBe(-3);
  });

  test('Frozen holds the Shmolluxes still, to be eaten', () => {
    const game = corridor('>F......H').wait(seconds(3)).walkTo(2);
    const { x } = game.shmollux;
    expect(game.wait(seconds(2)).shmollux.x).toBe(x);
    game.hands({ held: Button.Forward }).until(() => game.me.tally.shmolluxes === 1);
    expect(game.me.lives).toBe(3);
  });

  test.each([
    { item: 'HighSpeed', letter: 'Q', times: 2 },
    { item: 'Low speed', letter: 'l', times: 0.5 },
    { item: 'Freeze', letter: 'f', times: 0 },
    { item: 'InvertKeys', letter: 'i', times: -1 },
  ])('$item makes a stride $times times as long', ({ letter, times }) => {
    const game = corridor(`...>${letter}${ROOM}`).walkTo(5).use(2);
    expect(game.strideOf(Button.Forward) / USUAL_STRIDE).toBeCloseTo(times, 1);
  });

  test('InvertKeys swaps left and right too', () => {
    const sidestep = (letter: string) => {
      const game = new Play(`#### #..# #>${letter}# #..# ####`).walkTo(2);
      return game.spotOf(game.hands({ held: Button.Left }).wait(30).me)[1];
    };
    expect([sidestep('.'), sidestep('i')]).toEqual([1, 3]);
  });

  test('Freeze still lets you turn', () => {
    expect(corridor('>f').walkTo(2).hands({ aim: 500 }).wait(1).me.aim).toBe(500);
  });

  test('LoseBonus empties all four slots', () => {
    const game = corridor('>AWQTb').walkTo(5);
    expect(game.me.stock).not.toContain(null);
    expect(game.walkTo(6).me.stock).toEqual([null, null, null, null]);
  });

  test.each<{ letter: string; points: number; draws: ItemId[] }>([
    {
      letter: 'K',
      points: 50,
      draws: ['shmixGum', 'shield', 'armaggedon', 'stopTime', 'ultraPoints', 'frozen', 'highSpeed'],
    },
    {
      letter: '?',
      points: 0,
      draws: [2, 3, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18].map((row) => ITEM_IDS[row] as ItemId),
    },
  ])('$letter fires one of $draws.length items at once, evenly, with its own seconds', ({ letter, points, draws }) => {
    const counts = new Map<ItemId, number>();
    for (let seed = 0; seed < draws.length * 60; seed++) {
      const game = corridor(`>${letter}`, { seed: String(seed), itemSeconds: 7 }).walkTo(2);
      const [, drawn] = game.eventsOf('fire');
      if (!drawn) throw new Error('Nothing was drawn.');
      expect(drawn.charge.seconds).toBe(7);
      expect(game.me).toMatchObject({ score: points + drawn.points, stock: [null, null, null, null] });
      counts.set(drawn.charge.item, (counts.get(drawn.charge.item) ?? 0) + 1);
    }
    expect([...counts.keys()].sort()).toEqual(draws.toSorted());
    for (const count of counts.values()) expect(Math.abs(count - 60)).toBeLessThan(30);
  });
});

describe('the priority table', () => {
  const isStillThere = (game: Play, x: number) => hasGoods(game.match, game.match.stage.grid.squareOf({ x, y: 1 }));

  test.each([
    { row: 'a bonus replaces a bonus', items: 'SU', effect: 'ultraPoints', isLeft: false },
    { row: 'a malus replaces a bonus', items: 'Sn', effect: 'night', isLeft: false },
    { row: 'LoseBonus ends a bonus', items: 'Sb', effect: undefined, isLeft: false },
    { row: 'a malus keeps a bonus on the floor', items: 'nS', effect: 'night', isLeft: true },
    { row: 'a malus keeps a malus on the floor', items: 'nd', effect: 'night', isLeft: true },
    { row: 'a malus keeps Luck on the floor', items: 'nK', effect: 'night', isLeft: true },
    { row: 'a malus keeps Random on the floor', items: 'n?', effect: 'night', isLeft: true },
    { row: 'a malus lets an item be stocked', items: 'nQ', effect: 'night', isLeft: false },
    { row: 'a full slot leaves its item on the floor', items: 'QQ', effect: undefined, isLeft: true },
  ])('$row', ({ items, effect, isLeft }) => {
    const game = corridor(`>${items}`).walkTo(3);
    expect(game.me.effect?.item).toBe(effect);
    expect(isStillThere(game, 3)).toBe(isLeft);
  });

  test('what a malus kept on the floor can be taken once it ends', () => {
    expect(corridor('>nS').walkTo(3).wait(seconds(10)).me.effect?.item).toBe('shield');
  });

  test.each([
    ['S', 'shield'],
    ['n', 'night'],
  ])('ShmixGum and Life are independent of %s', (letter, effect) => {
    for (const items of [`${letter}GL`, `GL${letter}`]) {
      const game = corridor(`>${items}`).walkTo(4);
      expect(game.me).toMatchObject({ effect: { item: effect }, lives: 4 });
      expect(hasGum(game.me, game.match.now)).toBe(true);
    }
  });

  test.each([
    ['Q', 'highSpeed', 2],
    ['T', 'stopTime', 3],
  ])('%s: %s replaces a bonus, and stays in stock under a malus', (letter, item, slot) => {
    expect(corridor(`>${letter}S`).walkTo(3).use(slot).me.effect?.item).toBe(item);
    const game = corridor(`>${letter}n`).walkTo(3).use(slot);
    expect(game.me.effect?.item).toBe('night');
    expect(game.me.stock[slot]).toMatchObject({ item });
    expect(game.eventsOf('refused')).toHaveLength(1);
  });

  test.each([
    ['AS', 0, 'shield'],
    ['An', 0, 'night'],
    ['WS', 1, 'shield'],
    ['Wn', 1, 'night'],
  ])('%s: slot %i can be used, and %s goes on', (items, slot, effect) => {
    const game = corridor(`>${items}`).walkTo(3).use(slot);
    expect(game.me.stock[slot]).toBeNull();
    expect(game.me.effect?.item).toBe(effect);
  });
});

test('a tap on a slot uses it, and any other action does nothing', () => {
  const game = corridor('>QH', NO_SHMOLLUX).walkTo(2);
  const act = (action: number, value: number) => game.match.apply(0, { kind: 'action', action, value });
  act(USE_SLOT + 1, 2);
  act(USE_SLOT, 34);
  expect(game.me.effect).toBeNull();
  act(USE_SLOT, 2);
  expect(game.me.effect?.item).toBe('highSpeed');
});
