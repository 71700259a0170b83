import { describe, expect, test } from 'vitest';
import type { Result } from '../../engine/rules.ts';
import { seconds } from '../../engine/time.ts';
import { mango } from './game.ts';
import { QUEST_LEVELS } from './levels.ts';
import { isOut } from './status.ts';
import { setUp } from './testing/bot-match.ts';
import { corridor, Play } from './testing/play.ts';
import { POINTS } from './tuning.ts';

describe('a maze played alone', () => {
  test('is won with its last box if it has no post, and pays for the seconds left', () => {
    const result = new Play('>..', { clockSeconds: 30 }).walkTo(2).match.result();
    expect(result).toMatchObject({ finished: true, seats: [{ score: 2 + 30 * POINTS.secondLeft }] });
  });

  test('needs its boxes first, and then its post', () => {
    const game = new Play('>!.').walkTo(2);
    expect(game.match.isOver).toBe(false);
    game.hands({ aim: 2048 }).wait(1).walkTo(1);
    expect(game.match.result()?.finished).toBe(true);
  });

  test('a life lost sends everyone home and ends the effect, but keeps the stock and the boxes eaten', () => {
    const game = corridor('>QU..H', { itemSeconds: 100 }).walkTo(4);
    game.until(() => game.eventsOf('comeBack').length === 1);
    expect(game.spotOf(game.me)).toEqual([1, 1]);
    expect(isOut(game.shmollux, game.match.now)).toBe(false);
    expect(game.me).toMatchObject({ lives: 2, effect: null, stock: [null, null, { item: 'highSpeed' }, null] });
    expect(game.walkTo(4).me.tally.boxes).toBe(1);
  });

  test('is lost with the last life, or when time is up', () => {
    const caught = corridor('>H', { lives: 2 }).wait(seconds(60)).match;
    expect([caught.state.ending?.reason, caught.result()?.finished]).toEqual(['outOfLives', false]);
    const late = corridor('>', { clockSeconds: 5 }).wait(seconds(60)).match;
    expect([late.endedAt, late.result()?.finished]).toEqual([seconds(5), false]);
  });
});

describe('the quest', () => {
  const clear = (carry?: Result['carry']) => new Play('>L.', { carry }).walkTo(2).match.result() as Result;
  const boardsOf = (levelId: string, result: Result) =>
    mango.runs(setUp(levelId, [0], ''), result).map(({ boardId, value }) => `${boardId} ${value}`);

  test('has four mazes in each world, in three sizes, with ever faster Shmolluxes', () => {
    const mazes = QUEST_LEVELS.map(({ make }) => make(''));
    expect(mazes.map(({ world }) => world[0]).join('')).toBe('cccciiiimmmm');
    expect([...new Set(mazes.map(({ rows }) => rows.length))]).toEqual([14, 20, 28]);
    for (const [index, { pace }] of mazes.entries()) expect(pace).toBeGreaterThan(mazes[index - 1]?.pace ?? 0);
  });

  test('carries its score and spare lives through all twelve, to the board of the whole run', () => {
    let levelId: string | undefined = QUEST_LEVELS[0]?.id;
    let carry: Result['carry'];
    const rows: string[] = [];
    while (levelId) {
      const result = clear(carry);
      rows.push(...boardsOf(levelId, result));
      ({ levelId, carry } = mango.sequel?.(setUp(levelId, [0], ''), result) ?? { levelId: undefined, carry });
    }
    expect(carry?.lives).toBe(5);
    expect(rows).toHaveLength(12 * 2 + 1);
    expect(rows).toContain('mango.quest.first-bite.s2 26');
    expect(rows).toContain(`mango.quest.mother-lode.run.s2 ${12 * 26}`);
  });

  test('gives no whole-run row to a run that began in the middle', () => {
    expect(boardsOf('mother-lode', clear({ lives: 3, score: 900, mazes: 4 })).join()).not.toContain('.run.');
  });

  test('gives a lost maze neither a row nor a sequel', () => {
    const lost = corridor('>H', { lives: 1 }).wait(seconds(60)).match.result() as Result;
    expect(boardsOf('first-bite', lost)).toEqual([]);
    expect(mango.sequel?.(setUp('first-bite', [0], ''), lost)).toBeNull();
  });

  test.each(['courtyard', 'daily', 'first-bite'])('a match on %s that is called off earns no row', (levelId) => {
    const { match } = corridor('>..').walkTo(2);
    match.apply(0, { kind: 'timeOut' });
    expect(boardsOf(levelId, match.result() as Result)).toEqual([]);
  });
});
