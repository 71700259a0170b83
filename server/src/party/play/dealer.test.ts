import { afterAll, expect, test } from 'vitest';
import { select } from '#shared/engine/selection.ts';
import { mango } from '#shared/games/mango/game.ts';
import type { Maze } from '#shared/games/mango/maze.ts';
import { layOut } from '#shared/games/mango/stage.ts';
import { Dealer } from './dealer.ts';

const dealer = new Dealer();
afterAll(() => dealer.close());

const deal = async (levelId: string, seed: string) =>
  (await dealer.deal(mango, select(mango, { mode: 'versus', levelId }), seed)).level as Maze;

test('parties on one level share its layout', async () => {
  expect(layOut(await deal('crystal-pit', 'a'))).toBe(layOut(await deal('crystal-pit', 'b')));
});

test('a generated level is never taken for an earlier one of its name', async () => {
  for (const seed of ['a', 'b', 'a'])
    expect(await deal('endless', seed)).toEqual(
      mango.deal(select(mango, { mode: 'versus', levelId: 'endless' }), seed),
    );
});

test('a level that can still change is laid out afresh', async () => {
  const draft = structuredClone(await deal('crystal-pit', 'a'));
  layOut(draft);
  draft.post = null;
  expect(layOut(draft).post).toBeNull();
});
