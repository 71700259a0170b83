// Nothing is celebrated and then taken back. The server's feed and the pages' predictions run on a simulated line.
import { describe, expect, test } from 'vitest';
import type { Moment } from '#client/net/sessions/session.ts';
import type { Game } from '#shared/engine/game.ts';
import { copyPlain } from '#shared/engine/plain.ts';
import type { GameTypes, Setup } from '#shared/engine/rules.ts';
import { seconds } from '#shared/engine/time.ts';
import { Button } from '#shared/games/mango/buttons.ts';
import { mango } from '#shared/games/mango/game.ts';
import type { MangoTypes, State } from '#shared/games/mango/state.ts';
import { isUp } from '#shared/games/mango/status.ts';
import { corridor, type Play } from '#shared/games/mango/testing/play.ts';
import { SQUARE } from '#shared/games/mango/tuning.ts';
import { Action, Button as WormButton } from '#shared/games/worminator/controls.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import type { WormTypes } from '#shared/games/worminator/state.ts';
import { play, strip } from '#shared/games/worminator/testing/play.ts';
import { TILE } from '#shared/games/worminator/units.ts';
import { simulateCatches } from '../support/catch-tally.ts';
import { SimulatedParty } from '../support/simulated-party.ts';

/** So slow a line that a guess can be wrong by more than any rule forgives. */
const SLOW_LINE = { roundTripMs: 400, jitterMs: 0 };

/** A frame points into matches that run on, so their states are copied. */
function keep(moment: Moment): Moment {
  const copy = (view: unknown) => ({ ...(view as object), state: copyPlain((view as { state: unknown }).state) });
  return { ...moment, view: copy(moment.view), confirmedView: copy(moment.confirmedView) };
}

/** A party whose every frame is kept. */
function film<T extends GameTypes>(game: Game<T>, setup: Setup) {
  const party = new SimulatedParty(game as Game, setup, 'test', SLOW_LINE);
  const seats = party.players.map((player) => {
    const frames: Moment<T>[] = [];
    player.onFrame = (moment) => frames.push(keep(moment) as Moment<T>);
    const firstWith = (list: 'events' | 'guesses', type: string) =>
      frames.findIndex((frame) => frame[list]?.some((event) => event.type === type));
    return {
      player,
      frames,
      hold: (held: number) => Object.assign(player.controls, { held }),
      /** These are indexes of frames, or -1 for never. */
      shownAt: (type: string) => firstWith('events', type),
      guessedAt: (type: string) => firstWith('guesses', type),
      firstSeen: (isSo: (view: T['view']) => unknown) => frames.findIndex(({ view }) => isSo(view)),
    };
  });
  party.run(seconds(1));
  function runUntil(isDone: () => unknown): void {
    for (let left = seconds(20); !isDone(); left--) {
      if (left === 0) throw new Error(`It never happened: ${isDone}`);
      party.run(1);
    }
  }
  return { party, seats, runUntil };
}

/** `west` has the first start in the row, and `east` the second, if there is one. */
function inMaze({ match }: Play) {
  const level = match.stage.maze;
  const bots = level.starts.map(() => ({ bot: 0 as const }));
  const mode = match.stage.isHunt ? 'hunt' : bots.length > 1 ? 'versus' : 'quest';
  const { party, seats, runUntil } = film(mango, { game: 'mango', mode, levelId: '', options: {}, level, seats: bots });
  const truth = party.referee.match.state as State;
  const at = (start: number) => {
    const seat = Math.max(
      0,
      truth.players.findIndex((player) => player.start === start),
    );
    const own = seats[seat] as (typeof seats)[0];
    const of = ({ state }: Pick<MangoTypes['view'], 'state'>) => state.players[seat] as State['players'][0];
    return { ...own, of, drawn: () => of(own.frames.at(-1)?.view ?? { state: truth }) };
  };
  return { party, runUntil, truth, west: at(0), east: at(1) };
}

const inCorridor = (row: string) => inMaze(corridor(row));

describe('Mango Quest', () => {
  function hunt() {
    const game = inCorridor('>G......<');
    game.west.hold(Button.Forward);
    game.runUntil(() => game.west.drawn().gumUntil > 0);
    game.west.hold(0);
    game.east.hold(Button.Forward);
    return game;
  }

  test('a catch is a cue at once, and takes its life and its victim only with its celebration', () => {
    const { party, west, east } = hunt();
    party.run(seconds(3));
    for (const seat of [west, east]) {
      const shownAt = seat.shownAt('caught');
      expect(seat.guessedAt('caught')).toSatisfy((frame: number) => frame > 0 && frame < shownAt - 20);
      expect(seat.firstSeen((view) => east.of(view).lives === 2)).toBe(shownAt);
      expect(seat.firstSeen((view) => !isUp(east.of(view)))).toBe(shownAt);
      expect(seat.frames.flatMap(({ guesses }) => guesses).filter((guess) => guess?.type === 'caught')).toHaveLength(1);
    }
  });

  test('a catch that the prey had dodged is only ever a cue', () => {
    const { party, runUntil, west, east } = hunt();
    runUntil(() => east.drawn().x - west.drawn().x < SQUARE * 1.3);
    east.hold(Button.Back);
    party.run(seconds(2));
    expect(west.guessedAt('caught')).toBeGreaterThan(0);
    expect([west.shownAt('caught'), west.firstSeen((view) => !isUp(east.of(view)))]).toEqual([-1, -1]);
  });

  test.each([
    { prize: 'G', type: 'fire', has: (player: State['players'][0]) => player.gumUntil > 0 },
    { prize: 'W', type: 'pickUp', has: (player: State['players'][0]) => player.stock.some(Boolean) },
  ])('whoever is beaten to $prize by a rival whom they saw standing still never holds it', ({ prize, type, has }) => {
    const { party, truth, west, east } = inCorridor(`>${prize}<`);
    east.hold(Button.Forward);
    party.run(3);
    west.hold(Button.Forward);
    party.run(seconds(1));
    expect(has(east.of({ state: truth }))).toBe(true);
    expect(west.guessedAt(type)).toBeGreaterThan(0);
    expect(west.firstSeen((view) => has(west.of(view)))).toBe(-1);
    const own = west.frames.flatMap(({ events }) => events).filter((event) => event.type === type && 'seat' in event);
    expect(own).toMatchObject([{ seat: east.drawn().seat }]);
  });

  test('a load stays in hand, and unpaid, until the server has seen it reach the post', () => {
    const { runUntil, truth, west } = inMaze(corridor(`>..!${'.'.repeat(12)}<`, { clockSeconds: 15 }));
    runUntil(() => truth.clock > seconds(10.5));
    west.hold(Button.Forward);
    runUntil(() => west.shownAt('delivered') >= 0);
    expect(west.guessedAt('delivered')).toBeGreaterThan(0);
    const waiting = west.frames.slice(west.guessedAt('delivered'), west.shownAt('delivered'));
    expect(waiting.length).toBeGreaterThan(0);
    for (const { view } of waiting) expect(west.of(view).load).toBeGreaterThanOrEqual(2);
  });

  test('in a hunt, nobody is shown as Shmixman before the server has seen their catch', () => {
    const { runUntil, west, east } = inMaze(corridor('>.....<', { mode: 'hunt' }));
    east.hold(Button.Forward);
    runUntil(() => east.shownAt('takeOver') >= 0);
    expect(east.guessedAt('caught')).toBeLessThan(east.shownAt('takeOver'));
    expect(east.firstSeen((view) => east.of(view).lives > 0)).toBe(east.shownAt('takeOver'));
    expect(east.firstSeen((view) => !isUp(west.of(view)))).toBe(east.shownAt('takeOver'));
  });

  test('a box and an item that no rival can reach are instant', () => {
    const { runUntil, truth, west } = inCorridor(`>.G${'.'.repeat(12)}<`);
    west.hold(Button.Forward);
    runUntil(() => west.shownAt('fire') > 0);
    expect(west.drawn().gumUntil).toBeGreaterThan(0);
    expect(west.of({ state: truth }).gumUntil).toBe(0);
    expect([west.shownAt('box') > 0, west.guessedAt('box')]).toEqual([true, -1]);
  });

  test('alone, even being caught is instant', () => {
    const { runUntil, truth, west } = inCorridor('>...H');
    runUntil(() => west.shownAt('caught') > 0);
    expect([west.drawn().lives, truth.players[0]?.lives, west.guessedAt('caught')]).toEqual([2, 3, -1]);
  });

  test('in a match of bots, no celebration of any kind is undone', () => {
    const tally = simulateCatches({ roundTripMs: 150, jitterMs: 30 }, 'test', seconds(30));
    expect(tally.youCatchRival?.celebrated).toBeGreaterThan(0);
    expect(Object.values(tally).filter(({ undone }) => undone > 0)).toEqual([]);
  });
});

describe('Worminator', () => {
  function duo(row: string) {
    const { party, seats, runUntil } = film(worminator, play(strip(row), { seats: [0, 0] }).setup);
    const [me, mate] = seats as [(typeof seats)[0], (typeof seats)[0]];
    return { party, runUntil, me, mate };
  }
  const statusOf = (seat: number, status: string) => (view: WormTypes['view']) =>
    view.state.heroes[seat]?.status === status;

  test('a fall and a revival are each a cue first, and show only with their confirmation', () => {
    const { party, me } = duo('.@');
    me.player.session.act({ kind: 'action', action: Action.GiveUp, value: 0 });
    party.run(seconds(3));
    const [downedAt, revivedAt] = [me.shownAt('downed'), me.shownAt('revived')];
    expect(me.guessedAt('downed')).toSatisfy((frame: number) => frame > 0 && frame < downedAt - 20);
    expect(me.guessedAt('revived')).toSatisfy((frame: number) => frame > downedAt && frame < revivedAt - 20);
    const isDown = me.frames.map(({ view }) => statusOf(0, 'down')(view));
    expect([isDown.indexOf(true), isDown.lastIndexOf(true) + 1]).toEqual([downedAt, revivedAt]);
  });

  test("a teammate who stops short of the exit starts no countdown, and a player's own exit is instant", () => {
    const { party, runUntil, me, mate } = duo('.@........E');
    mate.hold(WormButton.Right);
    runUntil(() => (mate.frames.at(-1)?.view.state.heroes[1]?.x ?? 0) > 8 * TILE);
    mate.hold(0);
    party.run(seconds(2));
    expect(me.guessedAt('exited')).toBeGreaterThan(0);
    expect([me.shownAt('exited'), me.firstSeen(statusOf(1, 'exited'))]).toEqual([-1, -1]);
    expect(me.firstSeen(({ state }) => state.exitTicks !== null)).toBe(-1);

    me.hold(WormButton.Right);
    runUntil(() => me.shownAt('exited') > 0);
    expect(me.frames.at(-1)).toMatchObject({ confirmedView: { state: { exitTicks: null } } });
    expect(me.firstSeen(({ state }) => state.exitTicks !== null)).toBe(me.shownAt('exited'));

    mate.hold(WormButton.Right);
    party.run(seconds(3));
    const endedAt = me.frames.findIndex(({ confirmedView }) => confirmedView.state.outcome === 'finished');
    expect(me.firstSeen(({ state }) => state.outcome === 'finished')).toBe(endedAt);
    expect(endedAt).toBeGreaterThan(0);
  });
});
