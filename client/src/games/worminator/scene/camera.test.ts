import { describe, expect, test } from 'vitest';
import { Action, Cheat } from '#shared/games/worminator/controls.ts';
import { levelOf, Playing, play, strip } from '#shared/games/worminator/testing/play.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import type { Point } from '../../contract.ts';
import { times } from '../art/lists.ts';
import { Camera, Trauma } from './camera.ts';
import { frameHeroes } from './framing.ts';
import { layoutOf } from './layout.ts';
import { inPixels } from './moment.ts';
import { shouldSplit } from './panes.ts';
import { frameOf } from './testing/frames.ts';

const LAPTOP = layoutOf(1280, 720, 1, false);
const PHONES = [
  [320, 568, 2],
  [390, 720, 3],
  [667, 331, 2],
  [844, 340, 3],
].map(([width = 0, height = 0, ratio = 1]) => ({
  name: `${width} by ${height}`,
  layout: layoutOf(width * ratio, height * ratio, ratio, true),
  heroCssPixels: 32 / ratio,
}));

const FAR = '.'.repeat(60);
const SKY = Array(12).fill('.');
const onGround = (things = '') => [...SKY, ...strip(`${FAR}@${things}`, 160), ...Array(20).fill('#'.repeat(160))];

/** A camera that follows a match, a frame to a tick. */
class Watch {
  readonly camera = new Camera();
  private readonly game: Playing;
  private readonly lens;
  private readonly seats;

  constructor(game: Playing, { lens } = LAPTOP, seats = [0]) {
    this.game = game;
    this.lens = lens;
    this.seats = seats;
    this.after(1);
  }

  after(ticks: number): this {
    for (const _ of times(ticks)) {
      this.camera.follow(frameHeroes(frameOf(this.game.wait(1), this.seats), this.lens).framing, this.lens, 1 / 60);
    }
    return this;
  }

  view(isSteady = true) {
    const { width, height } = this.game.match.stage;
    return this.camera.viewOf({ width: width * TILE_PIXELS, height: height * TILE_PIXELS }, isSteady);
  }

  /** How many pixels of the clear view lie on each side of a point in the level. */
  around(point: Point = this.game.hero) {
    const { left, top, width, height } = this.view();
    const { coveredAbove, coveredBelow } = this.camera.viewport;
    const [x, y] = [Math.round(inPixels(point).x) - left, Math.round(inPixels(point).y) - top];
    return { left: x, right: width - x, above: y - coveredAbove, below: height - coveredBelow - y };
  }
}

test.each(['Left', 'Right'] as const)('it shows 48 pixels more on the side that the hero faces: %s', (key) => {
  const { left, right } = new Watch(play(onGround()).tap(key)).around();
  expect(right - left).toBe(key === 'Right' ? 96 : -96);
});

test('a running hero keeps to one pixel of the screen', () => {
  const watch = new Watch(play(onGround()).press(['Right']));
  expect(new Set(times(100).map(() => watch.after(1).around().left)).size).toBe(1);
});

test('solid ground gets a fifth of the view, and a drop nearly twice that', () => {
  const overDrop = play([...SKY, `${FAR}@`, '='.repeat(160), ...Array(20).fill('.'), '#']);
  expect([play(onGround()), overDrop].map((game) => new Watch(game).around().below)).toEqual([64, 122]);
});

test('it looks where the hero aims, even on the run', () => {
  const belowWhen = (...keys: ('Up' | 'Down')[]) =>
    new Watch(play(onGround()).press(['Right', ...keys])).after(90).around().below;
  expect(belowWhen('Up')).toBeLessThan(belowWhen() - 30);
  expect(belowWhen('Down')).toBeGreaterThan(belowWhen() + 60);
});

test('the bottom of the level stops above the status bar', () => {
  expect(new Watch(play(strip('@'))).around()).toMatchObject({ left: 16, below: 16 });
});

test('it cuts to a hero who has teleported', () => {
  const game = play(onGround(), { seats: [0, 0] }).walkTo(100, 1);
  const watch = new Watch(game);
  const before = watch.around();
  game.holdUntil(['Regroup'], () => game.column > 90);
  expect(watch.after(1).around()).toEqual(before);
});

test('a shake stays within 8 pixels, is over in a second, and never moves a steady view', () => {
  const watch = new Watch(play(onGround()));
  const rest = watch.view();
  for (const _ of times(5)) watch.camera.shake(Trauma.NearBlast);
  const offsets = times(60).map(() => {
    expect(watch.after(1).view()).toEqual(rest);
    return Math.abs(watch.view(false).left - rest.left);
  });
  expect(Math.max(...offsets)).toBeGreaterThan(0);
  expect(Math.max(...offsets)).toBeLessThanOrEqual(8);
  expect(offsets.at(-1)).toBe(0);
});

test('it pulls out for friends on one screen, which splits once they are too far apart, and closes when they are near', () => {
  const game = play(onGround(), { seats: [0, 0] }).walkTo(115, 1);
  const watch = new Watch(game, LAPTOP, [0, 1]);
  expect(Math.min(watch.around().left, watch.around(game.heroAt(1)).right)).toBeGreaterThan(40);
  expect(watch.camera.pull).toBeGreaterThan(1.4);
  const splits = (isSplit: boolean) => shouldSplit(frameOf(game, [0, 1]), LAPTOP.lens, isSplit);
  expect([splits(false), splits(true)]).toEqual([false, true]);
  game.walkTo(155, 1);
  expect(splits(false)).toBe(true);
  game.walkTo(90, 1);
  expect(splits(true)).toBe(false);
});

test("it settles on a boss's arena, and holds still however the hero moves", () => {
  const room = [
    ...Array(13).fill('.'),
    ...strip(`${FAR}¦....@.....................x.........¦`, 160),
    ...Array(20).fill('#'),
  ];
  const objects = [{ kind: 'encounter', x: 60, y: 0, width: 38, height: 14 } as const];
  const game = play(room, { legend: { x: 'warMachine' }, objects }).act(Action.SetCheats, Cheat.Godly);
  const watch = new Watch(game).after(240);
  const settled = watch.view();
  expect([settled.left + settled.width / 2, settled.width]).toEqual([79 * TILE_PIXELS, 640]);
  game.press(['Right', 'Jump', 'Up']);
  expect(watch.after(40).view()).toEqual(settled);
});

describe.each(PHONES)('on a phone of $name', ({ layout, heroCssPixels }) => {
  test('the hero is at least 42 CSS pixels tall', () => {
    expect(heroCssPixels * layout.zoom).toBeGreaterThan(42);
  });

  test('a gunner who can hit the hero from behind is in view, and so is the hero', () => {
    const game = play(onGround('..............x'), { legend: { x: 'smallTurret' } })
      .act(Action.SetCheats, Cheat.Godly)
      .tap('Left');
    const watch = new Watch(game, layout).after(60);
    expect(watch.around(game.actor('smallTurret')).right).toBeGreaterThan(16);
    expect(watch.around().left).toBeGreaterThan(32);
  });

  test("a hero in the level's top rows is clear of the status bar", () => {
    const level = levelOf(strip('.@'));
    const game = new Playing({ ...level, start: { x: 20, y: 0 } });
    expect(new Watch(game, layout).around().above).toBeGreaterThan(64);
  });
});
