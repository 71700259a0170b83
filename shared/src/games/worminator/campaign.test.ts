import { describe, expect, test } from 'vitest';
import type { Carry, Result, Setup } from '../../engine/rules.ts';
import { rankedRunsOf, sequelOf, UnrankedBy, whyUnrankedWith } from '../../engine/run-ranking.ts';
import { select } from '../../engine/selection.ts';
import { runs } from './boards.ts';
import { sequel } from './campaign.ts';
import { packCarry } from './carry.ts';
import { Action, Cheat } from './controls.ts';
import { worminator } from './game.ts';
import type { Level } from './level/format.ts';
import { EPISODES, type Episode } from './levels/catalogue.ts';
import { type Playing, play, strip } from './testing/play.ts';

const [EPISODE, NEXT_EPISODE] = EPISODES as [Episode, ...Episode[]];
const MAIN_ROUTE = EPISODE.levels.filter(({ isSecret }) => !isSecret).map(({ id }) => id);
const [FIRST = '', SECOND = ''] = MAIN_ROUTE;

interface Visit {
  mode?: string;
  carry?: Carry;
  exitTo?: string;
  seats?: 0[];
  options?: Record<string, number>;
  meddle?(game: Playing): void;
}

/** Plays a short stand-in for a built-in level: a minigun, a treat, a puddle of acid and the exit. */
function finish(
  levelId: string,
  { mode = 'campaign', carry, exitTo, seats, options, meddle }: Visit = {},
): [Setup<Level>, Result] {
  const game = play(strip('.@..m..$..!...e'), {
    carry,
    seats,
    options,
    legend: { m: 'minigun', e: { object: { kind: 'exit', level: exitTo } } },
  });
  meddle?.(game);
  game.holdUntil(['Right'], () => game.match.isOver);
  return [{ ...game.setup, mode, levelId }, game.match.result() as Result];
}

const boardsOf = (played: [Setup<Level>, Result]) => runs(...played).map(({ boardId }) => boardId);
const healed = (carry: Carry) => ({ ...carry, '0.health': 10_000 });

/** Plays on from a level to the end of the episode. */
function playEpisode(from: string, meddle: (game: Playing, levelId: string) => void = () => {}) {
  let played = finish(from);
  const visited = [from];
  for (let next = sequel(...played); next && MAIN_ROUTE.includes(next.levelId); next = sequel(...played)) {
    const { levelId, carry } = next;
    played = finish(levelId, { carry: healed(carry), meddle: (game) => meddle(game, levelId) });
    visited.push(levelId);
  }
  return { played, visited };
}

describe('boards', () => {
  test('ids are unique, and every level of every mode has some', () => {
    const { boards, modes } = worminator;
    expect(new Set(boards.map(({ id }) => id)).size).toBe(boards.length);
    const levels = modes.flatMap((mode) => mode.levels);
    expect(boards.map(({ level }) => level)).toEqual(expect.arrayContaining(levels));
  });

  test('a run is ranked for score and time, by its easiest difficulty and its team', () => {
    const [setup, result] = finish('first-strike', {
      mode: 'coop',
      seats: [0, 0],
      meddle: (game) => game.act(Action.SetDifficulty, 1).act(Action.SetDifficulty, 3),
    });
    expect(runs(setup, result)).toEqual([
      { boardId: 'worminator.coop.first-strike.score-easy-duo.s2', seats: [0, 1], value: 125 },
      { boardId: 'worminator.coop.first-strike.time-easy-duo.s2', seats: [0, 1], value: result.seats[0]?.stats.time },
    ]);
  });

  test.each([5, 8])('a team of %i shares the boards of a crowd', (size) => {
    const [first] = runs(...finish('first-strike', { mode: 'coop', seats: Array(size).fill(0) }));
    expect([first?.boardId, first?.seats.length]).toEqual(['worminator.coop.first-strike.score-normal-crowd.s2', size]);
  });

  test('cheats, other speeds and a carried inventory earn no row', () => {
    expect(boardsOf(finish(FIRST))).toHaveLength(2);
    expect(boardsOf(finish(FIRST, { meddle: (game) => game.act(Action.SetCheats, Cheat.Ekg) }))).toEqual([]);
    expect(boardsOf(finish(FIRST, { meddle: (game) => game.act(Action.SetSpeed, 3) }))).toEqual([]);
    expect(boardsOf(finish(SECOND, { carry: { score: 10 } }))).toEqual([]);
  });
});

describe('the campaign', () => {
  test('weapons, ammunition, health and score carry over, also to a friend who was not there', () => {
    const next = sequel(...finish(FIRST));
    const { state } = play(strip('.@'), { carry: next?.carry, seats: [0, 0] });
    const kit = { weapon: 'minigun', ammo: { bullets: 75 }, health: 9000 };
    expect([next?.levelId, state]).toMatchObject([SECOND, { score: 125, heroes: [kit, kit] }]);
  });

  test("a hero's carry stays under their own seat when the one before them leaves", () => {
    const game = play(strip('.@'), { seats: [0, 0], carry: { '0.health': 1, '1.health': 1, '1.laser': 2 } });
    game.match.apply(0, { kind: 'leave' });
    expect(packCarry(game.state)).toEqual({ '1.health': 1, '1.laser': 2 });
  });

  test('a difficulty that was changed in the menu stays changed', () => {
    const next = sequel(...finish(FIRST, { meddle: (game) => game.act(Action.SetDifficulty, 0) }));
    expect(next?.options).toEqual({ difficulty: 0 });
  });

  test('a later level says why it will earn no row', () => {
    const whyAfter = (played: [Setup<Level>, Result]) =>
      whyUnrankedWith(worminator, select(worminator, { mode: 'campaign' }), sequelOf(worminator, ...played)?.carry);
    const cheated = finish(FIRST, { meddle: (game) => game.act(Action.SetCheats, Cheat.Ekg) });
    expect(whyAfter(finish(FIRST))).toBeNull();
    expect(whyAfter(cheated)).toContain('A cheat');
    expect(whyAfter(finish(SECOND, { carry: sequel(...cheated)?.carry }))).toContain('A cheat');
    expect(whyAfter(finish(SECOND))).toContain('from its first level');
  });

  test('a carry that a browser claimed earns no row, whatever else it says', () => {
    const honest = { score: 10, episodeTime: 1, episodeDifficulty: 2, episodeSeason: 2 };
    const last = MAIN_ROUTE.at(-1) ?? '';
    expect(rankedRunsOf(worminator, ...finish(last, { carry: honest }))).toHaveLength(2);
    const carry = sequelOf(worminator, ...finish(SECOND, { carry: { ...honest, unrankedBy: UnrankedBy.Load } }))?.carry;
    expect(rankedRunsOf(worminator, ...finish(last, { carry }))).toEqual([]);
  });

  test('it opens with the tutorial, which leads to a standard start in the first episode', () => {
    const { levelId } = select(worminator, { mode: 'campaign' });
    expect([levelId, sequel(...finish(levelId))]).toEqual(['commissioning', { levelId: FIRST, carry: {} }]);
  });

  test('the 2003 rules earn no row and say so, also after they are switched off', () => {
    const options = { classic: 1 };
    const played = finish(FIRST, { options });
    expect(boardsOf(played)).toEqual([]);
    expect(whyUnrankedWith(worminator, select(worminator, { options }))).toContain('2003 rules');
    const carry = sequelOf(worminator, ...played)?.carry;
    expect(whyUnrankedWith(worminator, select(worminator, { mode: 'campaign' }), carry)).toContain('Unranked rules');
  });

  test('an episode from the first season carries on with its weapons, unranked', () => {
    const carry = { score: 10, '0.health': 9000, '0.laser': 2, episodeTime: 1, episodeDifficulty: 2 };
    expect(whyUnrankedWith(worminator, select(worminator, { mode: 'campaign' }), carry)).toContain('earlier season');
    expect(sequel(...finish(SECOND, { carry }))?.carry).toMatchObject({ '0.laser': 2 });
    expect(rankedRunsOf(worminator, ...finish(MAIN_ROUTE.at(-1) ?? '', { carry }))).toEqual([]);
  });

  test('a single level has no sequel', () => {
    expect(sequel(...finish(FIRST, { mode: 'coop' }))).toBeNull();
  });

  test('only an exit that names it leads to a secret level', () => {
    const secret = EPISODE.levels.find(({ isSecret }) => isSecret)?.id ?? '';
    expect(playEpisode(FIRST).visited).toEqual(MAIN_ROUTE);
    expect(sequel(...finish(FIRST, { exitTo: secret }))?.levelId).toBe(secret);
    expect(MAIN_ROUTE).toContain(sequel(...finish(secret))?.levelId);
  });

  test('a whole episode is ranked as it ends, and the next starts afresh', () => {
    const { played } = playEpisode(FIRST, (game, levelId) =>
      game.act(Action.SetDifficulty, levelId === SECOND ? 1 : 2),
    );
    const [score, time] = runs(...played);
    expect(score).toMatchObject({
      boardId: `worminator.campaign.${EPISODE.id}.score-easy-solo.s2`,
      value: played[1].seats[0]?.score,
    });
    expect(time?.value).toBe(MAIN_ROUTE.length * (played[1].carry?.time ?? 0));
    expect(sequel(...played)).toEqual(NEXT_EPISODE ? { levelId: NEXT_EPISODE.levels[0]?.id, carry: {} } : null);
  });

  test('an episode begun part way, or cheated in once, is not ranked', () => {
    expect(boardsOf(playEpisode(SECOND).played)).toEqual([]);
    expect(
      boardsOf(
        playEpisode(FIRST, (game, levelId) => game.act(Action.SetCheats, levelId === SECOND ? Cheat.Ekg : 0)).played,
      ),
    ).toEqual([]);
  });
});
