import { describe, expect, test } from 'vitest';
import { seconds } from '../../engine/time.ts';
import { Button } from './buttons.ts';
import type { Player } from './state.ts';
import { hasGum, isAnyoneUnder, isIced, isShielded, isUp } from './status.ts';
import { corridor, type Play } from './testing/play.ts';
import { COMEBACK } from './tuning.ts';

/** Leaves, returns after a while, and waits until the player can move again. */
function stepOut(game: Play, ticks: number, player = game.me): Play {
  game.match.apply(player.seat, { kind: 'leave' });
  game.wait(ticks).match.apply(player.seat, { kind: 'join' });
  return game.until(() => isUp(player));
}

function ticksUntil(game: Play, isDone: () => boolean): number {
  const from = game.match.now;
  return game.until(isDone).match.now - from;
}

describe.each([0, seconds(30)])('whoever leaves for %i ticks', (away) => {
  test.each([...'nicdmefl'])('has all the rest of the malus %s to serve', (letter) => {
    const cursed = () => corridor(`>${letter}...<`).walkTo(2).wait(20);
    const [stayer, leaver] = [cursed(), stepOut(cursed(), away)];
    expect(leaver.me.score).toBe(stayer.me.score);
    const [served, owed] = [leaver, stayer].map((game) => ticksUntil(game, () => game.me.effect === null));
    expect(owed).toBeGreaterThan(seconds(9));
    expect(served).toBe(owed);
  });

  test('is still on ice for as long', () => {
    const iced = () => corridor('>F...<').walkTo(2).wait(5);
    const [stayer, leaver] = [iced(), iced()];
    stepOut(leaver, away, leaver.player(1));
    const [served, owed] = [leaver, stayer].map((game) => ticksUntil(game, () => !isIced(game.match, game.player(1))));
    expect(owed).toBeGreaterThan(0);
    expect(served).toBe(owed);
  });

  test('returns to the same spot, after a wait and with no shield', () => {
    const game = corridor('>....<').walkTo(3).wait(30);
    const { x, y } = game.me;
    const leftAt = game.match.now;
    expect(stepOut(game, away).me).toMatchObject({ x, y });
    expect(game.match.now - leftAt).toBeGreaterThanOrEqual(COMEBACK.downTicks);
    expect(isShielded(game.me, game.match.now)).toBe(false);
  });
});

test('leaving ends ShmixGum, and a bonus that holds the whole maze', () => {
  const game = corridor('>GF..<').walkTo(3);
  game.match.apply(game.me.seat, { kind: 'leave' });
  expect([hasGum(game.me, game.match.now), isAnyoneUnder(game.match, 'frozen')]).toEqual([false, false]);
});

test('leaving a quest does not send the Shmolluxes home', () => {
  const game = corridor(`>${'.'.repeat(20)}H`).wait(seconds(4));
  const { warps } = game.shmollux;
  expect(stepOut(game, 0).shmollux.warps).toBe(warps);
});

test('whoever leaves while caught still comes back at their start, behind a shield', () => {
  const game = corridor('>...H').walkTo(2);
  stepOut(
    game.until(() => !isUp(game.me)),
    0,
  );
  expect([game.spotOf(game.me)[0], game.me.lives, isShielded(game.me, game.match.now)]).toEqual([1, 2, true]);
});

describe("a latecomer's shield", () => {
  function arrive() {
    const game = corridor('>....<').wait(seconds(5));
    game.match.apply(2, { kind: 'join' });
    const latecomer = game.match.state.players[2] as Player;
    return { game, latecomer, ticksLeft: () => ticksUntil(game, () => !isShielded(latecomer, game.match.now)) };
  }

  test('waits while their page loads, and runs down from their first button', () => {
    const { game, latecomer, ticksLeft } = arrive();
    expect(game.match.state.news).toMatchObject([{ kind: 'joined', seat: 2 }]);
    game.wait(seconds(10)).hands({ pressed: Button.Forward }, latecomer);
    expect(ticksLeft()).toBe(COMEBACK.shieldTicks - 1);
  });

  test('does not wait for ever', () => {
    expect(arrive().ticksLeft()).toBe(COMEBACK.arrivalTicks + COMEBACK.shieldTicks - 1);
  });
});
