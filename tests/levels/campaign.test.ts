import { describe, expect, test } from 'vitest';
import type { Sequel } from '#shared/engine/game.ts';
import { Referee } from '#shared/engine/referee.ts';
import type { BotStrength, Result, Setup } from '#shared/engine/rules.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { seconds, TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { runs } from '#shared/games/worminator/boards.ts';
import { WORK_PER_TICK } from '#shared/games/worminator/bot/allowance.ts';
import { atlasOf } from '#shared/games/worminator/bot/atlas.ts';
import { isWithin } from '#shared/games/worminator/box.ts';
import { CAMPAIGN_MODE, episodeOf, sequel } from '#shared/games/worminator/campaign.ts';
import { firstRunTicks } from '#shared/games/worminator/check/first-run.ts';
import { trialRun } from '#shared/games/worminator/check/trial-run.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { standardSetup } from '#shared/games/worminator/level/walkthrough.ts';
import { builtInLevel, CAMPAIGN_IDS, EPISODES } from '#shared/games/worminator/levels/catalogue.ts';
import { loadStage } from '#shared/games/worminator/stage.ts';
import { px } from '#shared/games/worminator/units.ts';
import { linesOf, tricade } from '../support/command.ts';
import { IS_LONG, report } from '../support/length.ts';

/** Room for a fall or two, each of which restarts the level. */
const LONGEST_TICKS = seconds(15 * 60);
/** The deepest debt at which bots still think, and one bot's costliest step on top of it. */
const MOST_WORK_IN_A_TICK = 30 * WORK_PER_TICK;
const SCREEN = { width: px(320), height: px(180) };

const bots = (count: number) => Array.from({ length: count }, (): BotStrength => 3);

/** The match that `tricade simulate` plays, but for a carry. */
function start(levelId: string, seats: BotStrength[], seed: string, campaign?: Sequel) {
  const selection = select(worminator, { levelId, mode: campaign && CAMPAIGN_MODE });
  const setup = { ...createSetup(worminator, selection, seats, seed), carry: campaign?.carry } as Setup<Level>;
  return new Referee(worminator, setup, seed);
}

function playOut(referee: ReturnType<typeof start>, afterTick = () => {}): Result | null {
  const { match } = referee;
  const atlas = atlasOf(match.stage);
  let mostWork = 0;
  while (!match.isOver && match.now < LONGEST_TICKS) {
    const { work } = atlas;
    referee.advanceTo(match.now + 1);
    mostWork = Math.max(mostWork, atlas.work - work);
    afterTick();
  }
  expect(mostWork).toBeLessThan(MOST_WORK_IN_A_TICK);
  expect(atlas.work / match.now).toBeLessThan(WORK_PER_TICK);
  return match.result();
}

test('the command proves every built-in level beatable, and finds no problem', async () => {
  const reports = linesOf(await tricade(['level', 'check', '--builtin', 'worminator', '--strict']));
  expect(reports).toMatchObject(worminator.levels.map(({ id }) => ({ id, beatable: true, problems: [] })));
});

const TEAMS = [1, 2, 3, 4].flatMap((size) => ['1', '2'].map((seed) => ({ size, seed })));

describe.each(CAMPAIGN_IDS)('%s', (id) => {
  // The episodes, below, take teams of one and two through every level.
  const teams = IS_LONG ? TEAMS : [{ size: 4, seed: '1' }];

  test.each(teams)('is finished by a team of $size, with seed $seed', ({ size, seed }) => {
    expect(playOut(start(id, bots(size), seed))?.finished).toBe(true);
  });

  test('is finished by a person, with a bot that stays on their screen', () => {
    const referee = start(id, [0, 3], '1');
    // The seat is a person's, so whatever plays it leads.
    referee.seatBot(0, 3);
    const { match } = referee;
    let ticksTogether = 0;
    const result = playOut(referee, () => {
      const [person, bot] = match.state.heroes;
      if (person && bot && isWithin(person, bot, SCREEN)) ticksTogether++;
    });
    expect(result?.finished).toBe(true);
    expect(ticksTogether / match.now).toBeGreaterThan(0.75);
  });

  test('takes 3 to 8 minutes on a first run, by the estimate', () => {
    const level = builtInLevel(id);
    const stage = loadStage(standardSetup(level));
    const tryWith = (seed: string) => trialRun(stage, { seed, isCurious: true }).walkthrough;
    const { ticks = Number.POSITIVE_INFINITY } = tryWith('1') ?? tryWith('2') ?? tryWith('3') ?? {};
    const estimate = Math.round(firstRunTicks(level, ticks) / TICKS_PER_SECOND);
    report({ id, firstRunSeconds: estimate });
    expect(estimate).toBeGreaterThanOrEqual(3 * 60);
    expect(estimate).toBeLessThanOrEqual(8 * 60);
  });
});

describe.each(EPISODES)('$title', (episode) => {
  test.each([1, 2])('is played through by %i, carrying what they find, for a row on its boards', (size) => {
    let boardIds: string[] = [];
    let next: Sequel | null = { levelId: episode.levels[0]?.id ?? '', carry: {} };
    while (next && episodeOf(next.levelId) === episode) {
      const referee = start(next.levelId, bots(size), '1', next);
      const result = playOut(referee) as Result;
      expect({ level: next.levelId, finished: result?.finished }).toEqual({ level: next.levelId, finished: true });
      boardIds = runs(referee.setup, result).map(({ boardId }) => boardId);
      next = sequel(referee.setup, result);
    }
    expect(boardIds.filter((boardId) => boardId.includes(episode.id))).toHaveLength(2);
  });
});
