import { afterAll, beforeAll, test } from 'vitest';
import { TestArcade } from '../support/arcade.ts';
import { countResyncsInBotPlay, startTrial } from '../support/line-trial.ts';

const PLAYERS = 4;
const TEN_MINUTES_MS = 600_000;

let arcade: TestArcade;
beforeAll(async () => {
  arcade = await TestArcade.start();
});
afterAll(() => arcade.close());

test.concurrent.for(['worminator', 'mango'])(
  'a party plays %s on bad Wi-Fi for ten minutes',
  async (game, { expect }) => {
    const trial = await startTrial(arcade, game, PLAYERS);
    const resyncs = await countResyncsInBotPlay(trial, PLAYERS * TEN_MINUTES_MS);
    trial.close();
    expect(resyncs).toBe(0);
  },
);
