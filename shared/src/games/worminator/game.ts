import type { Game, Mode } from '../../engine/game.ts';
import type { Option } from '../../engine/options.ts';
import { BOARDS, COOP_MODE, runs } from './boards.ts';
import { CAMPAIGN_MODE, isFromEarlierSeason, sequel } from './campaign.ts';
import { canRankWith } from './carry.ts';
import { checkLevel } from './check/check.ts';
import { createTravellingBot } from './expedition/bot.ts';
import {
  dealExpedition,
  EXPEDITION_BOARDS,
  EXPEDITION_LEVELS,
  expeditionModes,
  expeditionRuns,
  expeditionSequel,
  whyExpeditionIsUnranked,
} from './expedition/modes.ts';
import { isExpeditionMode } from './expedition/plan.ts';
import { levelSchema } from './level/schema.ts';
import { builtInLevel, CAMPAIGN_IDS, LEVELS } from './levels/catalogue.ts';
import { rules } from './rules.ts';
import type { WormTypes } from './state.ts';
import { DIFFICULTIES, NORMAL_DIFFICULTY, NORMAL_SPEED, SPEEDS } from './tables/difficulties.ts';
import { MAX_HEROES } from './tables/hero.ts';
import { workshop } from './workshop.ts';

const namesOf = (rows: readonly { name: string }[]) => rows.map(({ name }) => name);

const OPTIONS: Option[] = [
  { id: 'difficulty', title: 'Difficulty', kind: 'choice', choices: namesOf(DIFFICULTIES), initial: NORMAL_DIFFICULTY },
  { id: 'speed', title: 'Speed', kind: 'choice', choices: namesOf(SPEEDS), initial: NORMAL_SPEED },
  { id: 'bulletTime', title: 'Bullet time', kind: 'switch', initial: 1 },
  { id: 'friendlyFire', title: 'Friendly fire', kind: 'switch', initial: 0 },
  {
    id: 'classic',
    title: '2003 rules',
    kind: 'switch',
    initial: 0,
    goal: 'Reach the exit as in 2003: guns fire only level, and a wipe restarts the level, unarmed.',
  },
];

const TOGETHER = { options: OPTIONS, maxSeats: MAX_HEROES, isCooperative: true, handicap: 'armour' as const };

const MODES: Mode[] = [
  {
    id: COOP_MODE,
    title: 'Co-op',
    goal: 'Reach the exit together, with as many points as you can.',
    levels: LEVELS.map(({ id }) => id),
    ...TOGETHER,
  },
  {
    id: CAMPAIGN_MODE,
    title: 'Campaign',
    goal: 'Fight through an episode, keeping your weapons and your score from level to level.',
    levels: CAMPAIGN_IDS,
    inCup: 'never',
    ...TOGETHER,
  },
  ...expeditionModes(OPTIONS.filter(({ id }) => id === 'difficulty' || id === 'friendlyFire')),
];

export const worminator: Game<WormTypes> = {
  id: 'worminator',
  title: 'Worminator',
  tagline: 'Run, jump and blast through the worm wars, alone or with up to seven friends.',
  rules,
  levelSchema,
  levels: [...LEVELS, ...EXPEDITION_LEVELS],
  modes: MODES.filter(({ levels }) => levels.length > 0),
  stats: [
    { id: 'score', title: 'Team score', unit: 'count' },
    { id: 'points', title: 'Own points', unit: 'count' },
    { id: 'kills', title: 'Kills', unit: 'count' },
    { id: 'pickups', title: 'Pickups', unit: 'count' },
    { id: 'revives', title: 'Revives', unit: 'count' },
    { id: 'falls', title: 'Falls', unit: 'count' },
    { id: 'time', title: 'Time', unit: 'milliseconds' },
  ],
  boards: [...BOARDS, ...EXPEDITION_BOARDS],
  deal: (order, seed) => (isExpeditionMode(order.mode) ? dealExpedition(order, seed) : builtInLevel(order.levelId)),
  checkLevel,
  workshop,
  createBot: createTravellingBot,
  runs: (setup, result) => (isExpeditionMode(setup.mode) ? expeditionRuns : runs)(setup, result),
  whyUnranked({ mode, options, carry }) {
    if (isExpeditionMode(mode)) return whyExpeditionIsUnranked({ options, carry });
    if (options.classic) return 'Runs under the 2003 rules are not ranked.';
    if (options.speed !== NORMAL_SPEED) return 'Only runs at normal speed are ranked.';
    if (isFromEarlierSeason(carry)) return 'This episode was begun in an earlier season.';
    return canRankWith(carry) ? null : 'An episode is ranked only if played from its first level, with no cheats.';
  },
  sequel: (setup, result) => (isExpeditionMode(setup.mode) ? expeditionSequel : sequel)(setup, result),
};
