import { describe, expect, test } from 'vitest';
import { Action } from '../controls.ts';
import { TEAM } from '../tables/hero.ts';
import { type Playing, play, type Scene, strip } from '../testing/play.ts';
import { px, TILE } from '../units.ts';

const duo = (row: string, scene: Scene = {}) => play(strip(row), { ...scene, seats: [0, 0] });

function stepOut(game: Playing, ticks = 0): Playing {
  game.match.apply(0, { kind: 'leave' });
  game.wait(ticks).match.apply(0, { kind: 'join' });
  return game;
}

describe('leaving and returning', () => {
  test('wins neither a lift to a teammate nor a spell of grace', () => {
    const game = duo('.@').walkTo(20, 1);
    const { x, y } = game.hero;
    expect(stepOut(game).hero).toMatchObject({ x, y, status: 'playing', immuneTicks: 0 });
  });

  test("after as long as a fallen hero's wait, is beside a teammate", () => {
    const game = stepOut(duo('.@').walkTo(20, 1), TEAM.returnTicks);
    expect(game.hero.x).toBe(game.heroAt(1).x - px(24));
  });

  test.each([0, 300, 600])('after %i ticks, revives a fallen hero no sooner or stronger than waiting', (away) => {
    const game = stepOut(duo('.@').walkTo(20, 1).act(Action.GiveUp), away);
    expect(away + game.holdUntil([], () => game.hero.status === 'playing')).toBeGreaterThanOrEqual(TEAM.returnTicks);
    expect([game.hero.x, game.bars]).toEqual([game.heroAt(1).x - px(24), 3]);
  });

  test.each([0, TEAM.returnTicks])("after %i ticks, copies no teammate's weapons", (away) => {
    const game = duo('.@......x', { legend: { x: 'railgun' } }).walkTo(10, 1);
    expect(game.heroAt(1).weapons).toEqual(['railgun']);
    game.walkTo(20, 1);
    expect(stepOut(game, away).hero.weapons).toEqual([]);
  });

  test('does not bring a hero back in from the exit', () => {
    const game = duo('.@....E');
    game.holdUntil(['Right'], () => game.hero.status === 'exited');
    expect(stepOut(game).hero.status).toBe('exited');
  });
});

describe('a team of eight', () => {
  const seats = Array(8).fill(0);
  const columnsOf = ({ state }: Playing) => state.heroes.map(({ x }) => x / TILE).sort((a, b) => a - b);

  test('starts side by side, away from a wall', () => {
    const game = play(['#@'.padEnd(30, '.'), '#'.repeat(30)], { seats });
    expect(columnsOf(game)).toEqual(seats.map((_, place) => game.column + place * 1.5));
  });

  test.each([
    ['a pit', ['.@'.padEnd(30, '.'), '######']],
    ['an exit', strip('.@....E')],
  ])('crowds together short of %s', (_, rows) => {
    const game = play(rows, { seats }).wait(120);
    expect(game.state.heroes.map(({ status }) => status)).toEqual(seats.map(() => 'playing'));
    expect(new Set(columnsOf(game)).size).toBeGreaterThan(4);
  });
});
