// The three ways to play an expedition, as the arcade lists, deals, ranks and continues them.
import {
  type Board,
  type DealOrder,
  defineBoard,
  type LevelInfo,
  type Mode,
  type Run,
  type Sequel,
} from '../../../engine/game.ts';
import type { Option } from '../../../engine/options.ts';
import type { Result, Setup } from '../../../engine/rules.ts';
import { UnrankedBy } from '../../../engine/run-ranking.ts';
import { LEVEL_LIMITS, type Level } from '../level/format.ts';
import { NORMAL_DIFFICULTY } from '../tables/difficulties.ts';
import { MAX_HEROES } from '../tables/hero.ts';
import { isCamp } from './camp.ts';
import { dealLoneSector, dealRun, levelOf, planSeedOf } from './generator/deal.ts';
import { Modes } from './plan.ts';

const SEASON = 1;
const RUN_BRIEFING = 'New every time. If you all fall, it is over.';

function listed(id: string, name: string, briefing: string, isSecret = false): LevelInfo {
  const size = { width: LEVEL_LIMITS.width, height: 40 };
  return { id, name, ...size, maxPlayers: MAX_HEROES, group: 'Expedition', briefing, isSecret };
}

/** A win opens the next. */
const TIERS = [
  listed('expedition-1', 'Tier 1: Day Trip', `${RUN_BRIEFING} A win opens the next tier.`),
  listed('expedition-2', 'Tier 2: Long March', `Danger starts at 4. ${RUN_BRIEFING}`, true),
  listed('expedition-3', 'Tier 3: One Way', `Danger starts at 7. ${RUN_BRIEFING}`, true),
];
const DAILY = listed('daily', 'Daily Expedition', 'Everyone has the same sectors and the same offers today.');
const SECTOR = listed('sector', 'Single sector', 'One new sector, and two upgrades each. If you all fall, it is over.');

export const EXPEDITION_LEVELS = [...TIERS, DAILY, SECTOR];

export function expeditionModes(options: Option[]): Mode[] {
  const together = { maxSeats: MAX_HEROES, isCooperative: true, handicap: 'armour' } as const;
  return [
    {
      id: Modes.Run,
      title: 'Expedition',
      goal: 'Cross five new sectors, picking upgrades as you go, and beat the boss.',
      levels: TIERS.map(({ id }) => id),
      inCup: 'never',
      endHeadline: 'Expedition won',
      options,
      ...together,
    },
    {
      id: Modes.Daily,
      title: 'Daily',
      goal: 'Score the most on today’s expedition, which is the same for everyone.',
      levels: [DAILY.id],
      endHeadline: 'Expedition won',
      daily: 'anyTries',
      options: [],
      ...together,
    },
    {
      id: Modes.Sector,
      title: 'Single sector',
      goal: 'Clear one new sector together, with as many points as you can.',
      levels: [SECTOR.id],
      endHeadline: 'Sector cleared',
      inCup: 'usual',
      options,
      ...together,
    },
  ];
}

export function dealExpedition({ levelId, carry }: DealOrder, seed: string): Level {
  if (levelId === SECTOR.id) return levelOf(dealLoneSector(planSeedOf(seed)));
  const tier = Math.max(
    0,
    TIERS.findIndex(({ id }) => id === levelId),
  );
  return levelOf(dealRun(isCamp(carry) ? carry.planSeed : planSeedOf(seed), tier));
}

/** One for each level, for teams of any size. */
export const EXPEDITION_BOARDS: Board[] = expeditionModes([]).flatMap(({ id: mode, levels }) =>
  EXPEDITION_LEVELS.filter(({ id }) => levels.includes(id)).map(({ id: level, name }) =>
    defineBoard({
      game: 'worminator',
      mode,
      level,
      season: SEASON,
      title: mode === Modes.Run ? `Expedition, ${name}` : name,
      best: 'highest',
      unit: 'count',
      facets: { difficulty: 'Normal', team: 'Any' },
    }),
  ),
);

export function whyExpeditionIsUnranked({ options, carry }: Pick<Setup, 'options' | 'carry'>): string | null {
  if (isCamp(carry)) return 'An expedition that goes on from a camp is not ranked.';
  const { difficulty = NORMAL_DIFFICULTY } = options;
  return difficulty < NORMAL_DIFFICULTY ? 'An expedition is ranked on Normal and harder.' : null;
}

/** A run that is lost is ranked too, by the score that it had reached. */
export function expeditionRuns(setup: Setup<Level>, { seats, carry = {} }: Result): Run[] {
  const { score = 0, easiestDifficulty = 0, isUnranked } = carry;
  const board = EXPEDITION_BOARDS.find(({ level }) => level === setup.levelId);
  if (!board || score === 0 || isUnranked || easiestDifficulty < NORMAL_DIFFICULTY || isCamp(setup.carry)) return [];
  return [{ boardId: board.id, seats: seats.map((_, seat) => seat), value: score }];
}

/** A camp leads back to its own tier, and a win on to the next. Any other end uses up the camp that it began at. */
export function expeditionSequel(setup: Setup<Level>, { finished, carry }: Result): Sequel | null {
  const { mode, levelId } = setup;
  if (mode !== Modes.Run) return null;
  if (isCamp(carry)) return { levelId, carry: { ...carry, ...(carry.isUnranked && { unrankedBy: UnrankedBy.Cheat }) } };
  const next = finished && TIERS[TIERS.findIndex(({ id }) => id === levelId) + 1];
  if (next) return { levelId: next.id, carry: {} };
  return isCamp(setup.carry) ? { levelId, carry: {} } : null;
}
