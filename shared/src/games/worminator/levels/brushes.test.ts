import { expect, test } from 'vitest';
import { seconds } from '../../../engine/time.ts';
import { type Playing, play } from '../testing/play.ts';
import { plate, thing, wait, whileHeld } from './brushes.ts';

const VAULT = ['#'.repeat(40), `${'.'.repeat(28)}B`, `${'.'.repeat(28)}B`, `.@..ZZ${'.'.repeat(22)}B`, '#'.repeat(40)];

const atVault = (lingerSeconds: number, seats: 0[]) =>
  play(VAULT, {
    seats,
    legend: { Z: plate('plate'), B: thing('blastDoor', { tag: 'vault' }) },
    triggers: whileHeld('plate', 'vault', wait(lingerSeconds)),
  });

const getsIn = (game: Playing) => game.hold(['Right'], seconds(4)).column > 29;

test('a plate keeps a door open for as long as a friend stands on it', () => {
  expect(getsIn(atVault(0.5, [0, 0]).walkTo(5, 1).walkTo(15).wait(seconds(10)))).toBe(true);
});

test('alone, the door stays open for the same time after a long stay on the plate as after a short one', () => {
  const dash = (lingerSeconds: number, stayTicks: number) =>
    getsIn(atVault(lingerSeconds, [0]).walkTo(5).wait(stayTicks));
  expect([dash(3, 0), dash(3, seconds(10)), dash(1, 0), dash(1, seconds(10))]).toEqual([true, true, false, false]);
});

test('a door that has shut opens again', () => {
  const game = atVault(3, [0]).walkTo(15).wait(seconds(5));
  expect([getsIn(game), getsIn(game.walkTo(5))]).toEqual([false, true]);
});
