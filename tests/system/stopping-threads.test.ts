import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Dealer } from '#server/party/play/dealer.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { findGame } from '#shared/games/registry.ts';

test('a dealing thread can be ended at any moment of its start, and the process lives to deal again', async () => {
  for (let waitMs = 0; waitMs < 600; waitMs += 40) {
    const dealer = new Dealer();
    dealer.keepReady();
    await sleep(waitMs);
    await dealer.close();
  }
  const [dealer, game] = [new Dealer(), findGame('mango')];
  const setup = createSetup(game, select(game), [0], 'seed');
  expect((await dealer.deal(game, setup, 'seed')).level).toEqual(setup.level);
  await dealer.close();
});
