import { expect, test } from 'vitest';
import { Button } from './buttons.ts';
import { corridor, type Play } from './testing/play.ts';
import { CONTACT, LATE_DODGE, SQUARE } from './tuning.ts';

/** The prey walks up to a standing player, and backs away once the gap is down to this. Answers with the least gap. */
function approach(game: Play, turnAtGap: number): number {
  const prey = game.player(1);
  const gap = () => prey.x - game.me.x;
  game.hands({ held: Button.Forward }, prey).until(() => gap() <= turnAtGap);
  game.hands({ held: Button.Back }, prey);
  let least = gap();
  for (let tick = 0; tick < 30; tick++) least = Math.min(least, game.wait(1) && gap());
  return least;
}

const withGum = () => corridor('>G....<').walkTo(2).wait(10);

test('prey that turns back at the last moment is caught, though the two never touch', () => {
  const game = withGum();
  expect(approach(game, SQUARE * 0.8)).toBeGreaterThan(CONTACT.reach);
  expect(game.player(1).lives).toBe(2);
});

test('a bot, which sees exactly where its prey is, must touch', () => {
  const game = withGum();
  game.match.stage.isBot[game.me.seat] = true;
  approach(game, SQUARE * 0.8);
  expect(game.player(1).lives).toBe(3);
});

test('however late the turn, nobody is caught from beyond the longer reach', () => {
  const outcomes = [0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3].map((squares) => {
    const game = withGum();
    approach(game, SQUARE * squares);
    for (const { x } of game.eventsOf('caught')) expect(x - game.me.x).toBeLessThanOrEqual(LATE_DODGE.reach);
    return game.player(1).lives;
  });
  expect(outcomes).toEqual([2, 2, 2, 3, 3, 3, 3]);
});

test('prey that had already stopped is safe at the same distance', () => {
  const game = corridor('>G....<');
  const prey = game.player(1);
  game.walkTo(3, prey).wait(30).walkTo(2).wait(10);
  while (prey.x - game.me.x > SQUARE * 0.8) game.hands({ pressed: Button.Forward }).wait(5);
  expect(game.hands({ held: Button.Back }, prey).wait(30).eventsOf('caught')).toEqual([]);
});

test('equals who turn back as late do not bump', () => {
  const game = corridor('>.....<').walkTo(2).wait(10);
  approach(game, SQUARE * 0.8);
  expect(game.eventsOf('bump')).toEqual([]);
});
