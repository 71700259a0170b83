import { expect, test } from 'vitest';
import { seconds } from '../../engine/time.ts';
import { Button } from './buttons.ts';
import { mango } from './game.ts';
import { runnerOf } from './hunt.ts';
import type { Player } from './state.ts';
import { isShielded, isUp, paceAsShmollux } from './status.ts';
import { playBots, setUp } from './testing/bot-match.ts';
import { corridor, type Play } from './testing/play.ts';
import { COMEBACK, HUNT, PAY } from './tuning.ts';

const FORWARD = { held: Button.Forward };
const hunt = (row: string, shmolluxesPerHut = 0) => corridor(row, { mode: 'hunt', shmolluxesPerHut });
const untilCaught = (game: Play) => game.until(() => game.eventsOf('caught').length > 0);

test('only Shmixman eats boxes', () => {
  const game = hunt('>....<......H').walkTo(2);
  game.walkTo(4, game.player(1));
  expect([runnerOf(game.match), game.me.score, game.player(1).score]).toEqual([game.me, PAY.hunt.box, 0]);
});

test('whoever catches him takes his place, behind a shield, and the hunters start again from a far hut', () => {
  const game = hunt('H>.<.<.......H');
  const [runner, catcher, other] = [0, 1, 2].map((start) => game.player(start)) as [Player, Player, Player];
  untilCaught(game.hands(FORWARD, catcher)).hands({}, catcher);
  expect([runnerOf(game.match), catcher.score]).toEqual([catcher, PAY.hunt.catches[0]]);
  game.wait(COMEBACK.downTicks + 1);
  expect([runner, other].map((hunter) => [hunter.lives, game.spotOf(hunter)[0]])).toEqual(Array(2).fill([0, 14]));
  expect(isShielded(catcher, game.match.now)).toBe(true);
});

test('hunters who had closed in share in the catch', () => {
  const game = hunt('>.<<......<H');
  untilCaught(game.hands(FORWARD, game.player(1)));
  expect([game.player(2).score, game.player(3).score]).toEqual([HUNT.assistPoints, 0]);
});

test('with ShmixGum he eats a hunter, and stays Shmixman', () => {
  const game = hunt('>G.<......H');
  untilCaught(game.hands(FORWARD));
  expect([runnerOf(game.match), game.eventsOf('takeOver')]).toEqual([game.me, []]);
});

test("the maze's own Shmolluxes make up three hunters, and their catch passes the turn on", () => {
  expect(['><', '><<', '><<<'].map((row) => hunt(`${row}..H`, 4).match.state.shmolluxes.length)).toEqual([2, 1, 0]);
  const game = untilCaught(hunt('>..H#<', 1));
  expect(runnerOf(game.match)).toBe(game.player(1));
});

test('someone who is left alone stays Shmixman', () => {
  const game = untilCaught(hunt('>..H', 1));
  expect([runnerOf(game.match), game.match.isOver]).toEqual([game.me, false]);
});

test('if he leaves, a hunter takes over, and he returns as a hunter, as does a latecomer', () => {
  const game = hunt('>....<......H');
  game.match.apply(game.me.seat, { kind: 'leave' });
  game.wait(1).match.apply(game.me.seat, { kind: 'join' });
  game.match.apply(2, { kind: 'join' });
  game.until(() => isUp(game.me));
  expect([runnerOf(game.match), game.me.lives, game.match.state.players[2]?.lives]).toEqual([game.player(1), 0, 0]);
});

test('hunters quicken through a turn, until they outrun him', () => {
  const game = hunt('>#<.H');
  expect([paceAsShmollux(game.match), paceAsShmollux(game.wait(seconds(60)).match)]).toEqual([
    100,
    HUNT.topPacePercent,
  ]);
});

test('among bots the turn goes round, and no row is earned', () => {
  const setup = setUp('courtyard', [2, 2, 2, 2], 'turns', 'hunt');
  const { result } = playBots('courtyard', [2, 2, 2, 2], 'turns', { mode: 'hunt' });
  expect(result.seats.filter(({ stats }) => stats.turns).length).toBeGreaterThanOrEqual(3);
  expect([result.finished, mango.runs(setup, result)]).toEqual([true, []]);
  expect(mango.whyUnranked?.(setup)).toBeTruthy();
});
