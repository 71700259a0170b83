import { expect, onTestFinished, test } from 'vitest';
import { TestArcade } from '../../support/arcade.ts';
import { IS_LONG } from '../../support/length.ts';
import { countResyncsInBotPlay, startTrial } from '../../support/line-trial.ts';

const PLAYERS = 4;
const PARTIES = ['worminator', 'mango', 'worminator', 'mango'];
const TEN_MINUTES_MS = 600_000;
/** The time in matches of one party's players, added up. In the short form, all the parties share the ten minutes. */
const PLAYED_MS = IS_LONG ? PLAYERS * TEN_MINUTES_MS : TEN_MINUTES_MS / PARTIES.length;

test("in ten minutes' worth of bot play on bad Wi-Fi, nobody resyncs", async () => {
  const arcade = await TestArcade.start();
  onTestFinished(() => arcade.close());
  const trials = await Promise.all(PARTIES.map((game) => startTrial(arcade, game, PLAYERS)));
  for (const trial of trials) onTestFinished(trial.close);
  const resyncs = await Promise.all(trials.map((trial) => countResyncsInBotPlay(trial, PLAYED_MS)));
  expect(resyncs).toEqual([0, 0, 0, 0]);
});
