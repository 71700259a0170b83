import { describe, expect, test } from 'vitest';
import { angleOf } from '../../../engine/angles.ts';
import { seconds } from '../../../engine/time.ts';
import { Action, Cheat, weaponButton } from '../controls.ts';
import { pointing } from '../heroes/aiming.ts';
import { thing } from '../levels/brushes.ts';
import { ACTORS, type ActorId } from '../tables/actors.ts';
import { BOSS, BOSS_ROWS } from '../tables/bosses.ts';
import { idsOf } from '../tables/table.ts';
import { armedWith, type Playing, play, type Scene } from '../testing/play.ts';
import { px } from '../units.ts';
import { isArmouredAgainst, isOpen } from './armour.ts';
import { assaultOf } from './rounds.ts';

const WALLS = Array(12).fill(`#${'.'.repeat(34)}#`);

function ring(kind: ActorId, scene: Scene = {}): Playing {
  const legend = {
    x: thing(kind, { facing: 'left', to: 'helpers' }),
    n: thing('punk', { tag: 'helpers', waits: true }),
  };
  const rows = [...WALLS, '#.n.......@..........x..........n..#', '#'.repeat(36)];
  return play(rows, { legend, carry: armedWith('minigun'), ...scene });
}

/** Every hero, who cannot be hurt, fires at the boss without a pause until it dies. */
function bombard(game: Playing, kind: ActorId, eachTick = () => {}): void {
  game.act(Action.SetCheats, Cheat.Godly | Cheat.Wealth);
  while (game.actor(kind).health > 0 && game.match.now < seconds(300)) {
    const boss = game.actor(kind);
    for (const { seat, x, y } of game.state.heroes) {
      const aim = isOpen(boss) ? angleOf(boss.x - x, 0) : angleOf(boss.x - x, boss.y - y);
      game.press(['Fire'], seat, pointing(aim));
    }
    game.wait(1);
    eachTick();
  }
}

describe.each(idsOf(BOSS_ROWS))('%s', (kind) => {
  test('winds up before every attack, adds to them at each stage, and opens on the floor', () => {
    const game = ring(kind);
    const seen = [0, 1, 2].map(() => new Set<unknown>());
    let last = '';
    bombard(game, kind, () => {
      const boss = game.actor(kind);
      if (last === 'move' && boss.phase !== 'dying') expect(['move', 'windUp']).toContain(boss.phase);
      if (last === 'roar') expect(['roar', 'move']).toContain(boss.phase);
      if (isOpen(boss)) expect(boss.y).toBe(game.hero.y);
      if (boss.phase === 'windUp') seen[boss.stage]?.add(assaultOf(boss));
      last = boss.phase === 'move' && boss.timer === 0 ? '' : boss.phase;
    });
    expect(seen.map((assaults) => [...assaults])).toEqual(
      ACTORS[kind].boss?.rounds.map((round) => [...new Set(round)]),
    );
    expect(game.state.score).toBeGreaterThanOrEqual(ACTORS[kind].score);
  });

  test.each([
    { size: 1, weapon: 'minigun' },
    { size: 8, weapon: 'laser' },
    { size: 8, weapon: 'bfg' },
  ] as const)('lasts one to two minutes against $size with the $weapon', ({ size, weapon }) => {
    const game = ring(kind, { seats: Array(size).fill(0) });
    for (let seat = 0; seat < size; seat++) game.tap(weaponButton(weapon), seat);
    bombard(game, kind);
    expect(game.heard('opened').length).toBeGreaterThanOrEqual(BOSS.rounds);
    expect(game.match.now).toBeGreaterThan(seconds(60));
    expect(game.match.now).toBeLessThan(seconds(120));
  });

  test('can be beaten by level fire alone, under the 2003 rules', () => {
    const game = ring(kind, { options: { classic: 1 } }).act(Action.SetCheats, Cheat.Godly | Cheat.Wealth);
    while (game.actor(kind).health > 0 && game.match.now < seconds(180)) {
      game.hold([game.actor(kind).x < game.hero.x ? 'Left' : 'Right', 'HoldStill', 'Fire'], 10);
    }
    expect(game.actor(kind).health).toBe(0);
  });

  test('hurts a hero who stands about, but not one who walks through it in an opening', () => {
    const game = ring(kind);
    game.holdUntil([], () => isOpen(game.actor(kind)));
    expect(game.bars).toBeLessThan(10);
    const { bars } = game.wait(90);
    expect(game.walkTo(game.actor(kind).x / px(16)).bars).toBe(bars);
  });
});

test.each([
  { kind: 'warMachine', weak: { x: 100, y: 0 }, strong: { x: -100, y: 0 } },
  { kind: 'chairworm', weak: { x: -60, y: 100 }, strong: { x: -60, y: 0 } },
  { kind: 'beachmaster', weak: { x: -60, y: -64 }, strong: { x: -60, y: 0 } },
] as const)('the $kind has a weak side', ({ kind, weak, strong }) => {
  const boss = ring(kind).wait(10).actor(kind);
  const from = ({ x, y }: { x: number; y: number }) =>
    isArmouredAgainst(boss, { x: boss.x + px(x), y: boss.y + px(y) });
  expect([from(weak), from(strong)]).toEqual([false, true]);
});

test('helpers come again when called, pay only once, and fall with their boss', () => {
  const game = ring('warMachine');
  bombard(game, 'warMachine');
  game.wait(seconds(4));
  expect(game.heard('appeared').length).toBeGreaterThan(2);
  expect([game.has('punk'), game.state.score <= ACTORS.warMachine.score + 2 * ACTORS.punk.score + 20]).toEqual([
    false,
    true,
  ]);
});
