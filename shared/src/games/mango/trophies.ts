import { type Course, defineCourse, type Figures, figuresBelow } from '../../trophies/medals.ts';
import type { FeatRule, Performance, Trophies } from '../../trophies/trophies.ts';
import { GHOSTS } from './ghosts.ts';
import { isMalus } from './items.ts';
import { DAILY_LEVEL, type Level, QUEST_LEVELS, VERSUS_LEVELS } from './levels.ts';
import { QUEST } from './mazes/quest.ts';
import type { MangoEvent, MangoTypes } from './state.ts';
import { PAY } from './tuning.ts';

type Own = Performance<MangoTypes>;

const SECOND = 1000;
const DAILY_SCORES: Figures = [300, 1000, 1700, 2400];
/** About what the strongest bot scores against one rival. */
const ARENA_ACES: Record<string, number> = {
  courtyard: 15_000,
  'turbine-hall': 16_000,
  'crystal-pit': 16_000,
  'rock-pool': 9000,
  'boiler-room': 12_000,
  'glow-cave': 15_000,
};
const GENERATED_ARENA_ACE = 8000;

function scoreCourse(mode: string, { id, name }: Level, figures: Figures): Course {
  const scale = { best: 'highest', unit: 'count' } as const;
  const boards = [`mango.${mode}.${id}`];
  return defineCourse({
    game: 'mango',
    modes: [mode],
    level: id,
    title: name,
    figures,
    boards,
    hasGhost: false,
    ...(mode === 'versus' && { terms: 'Above bronze, play against a rival. A bot will do.' }),
    ...scale,
  });
}

/** Bronze is the maze's own clock, so that any clear earns it. The others share out what is left above the ghost. */
function questCourse({ id, name }: Level): Course {
  const ace = Math.ceil((GHOSTS[id]?.time ?? 0) / SECOND) * SECOND;
  const bronze = (QUEST.find((maze) => maze.id === id)?.clockSeconds ?? 0) * SECOND;
  const [, silver, gold] = figuresBelow(ace, 'lowest');
  const partWay = (share: number) => ace + Math.ceil(((bronze - ace) * share) / SECOND) * SECOND;
  const figures: Figures = [bronze, Math.min(silver, partWay(0.6)), Math.min(gold, partWay(0.25)), ace];
  const boards = [`mango.quest.${id}.time`];
  const scale = { best: 'lowest', unit: 'milliseconds' } as const;
  return defineCourse({
    game: 'mango',
    modes: ['quest'],
    level: id,
    title: name,
    figures,
    boards,
    hasGhost: true,
    ...scale,
  });
}

function deedOf(event: MangoEvent): string | null {
  switch (event.type) {
    case 'pickUp':
      if (event.item === 'shmixGum') return 'gum';
      return isMalus(event.item) ? 'malus' : null;
    case 'wearOff':
      return event.item === 'shmixGum' ? 'gumGone' : null;
    case 'shmolluxEaten':
    case 'hutDestroyed':
    case 'assist':
      return event.type;
    case 'box':
      return event.multiplier === PAY.versus.topMultiplier ? 'topMultiplier' : null;
    default:
      return null;
  }
}

function mostEatenInOneGum({ deeds }: Own): number {
  let most = 0;
  let eaten: number | null = null;
  for (const deed of deeds) {
    if (deed === 'gum') eaten = 0;
    if (deed === 'gumGone') eaten = null;
    if (deed === 'shmolluxEaten' && eaten !== null) most = Math.max(most, ++eaten);
  }
  return most;
}

const isClear = ({ setup, result }: Own) => result.finished && (setup.mode === 'quest' || setup.mode === 'daily');

const FEATS: FeatRule<MangoTypes>[] = [
  {
    id: 'mango.four-in-one',
    title: 'Four in one gum',
    task: 'Eat four Shmolluxes on one ShmixGum. Let them gather first.',
    isDone: (own) => mostEatenInOneGum(own) >= 4,
  },
  {
    id: 'mango.uncaught',
    title: 'Slippery',
    task: 'Clear a maze without being caught. The map shows who is coming.',
    isDone: (own) => isClear(own) && own.stats.falls === 0,
  },
  {
    id: 'mango.pacifist',
    title: 'Boxes only',
    task: 'Clear a maze without eating a Shmollux. They are slower while they flee.',
    isDone: (own) => isClear(own) && own.stats.shmolluxes === 0,
  },
  {
    id: 'mango.daredevil',
    title: 'Acquired taste',
    task: 'Take three traps and still clear the maze. Most of them pay well.',
    isDone: (own) => isClear(own) && own.deeds.filter((deed) => deed === 'malus').length >= 3,
  },
  {
    id: 'mango.demolition',
    title: 'Eviction',
    task: "Destroy a Shmollux's hut with an Armaggedon.",
    isDone: ({ deeds }) => deeds.includes('hutDestroyed'),
  },
  {
    id: 'mango.whole-quest',
    title: 'Last box',
    task: 'Clear the whole quest, from its first maze.',
    isDone: ({ result }) => result.carry?.mazes === QUEST_LEVELS.length,
  },
  {
    id: 'mango.run',
    title: 'Never a bare square',
    task: `In Versus, eat boxes without a break until each counts ${PAY.versus.topMultiplier} times.`,
    isDone: ({ deeds }) => deeds.includes('topMultiplier'),
  },
  {
    id: 'mango.rivals',
    title: 'Friends for dinner',
    task: 'Catch rivals three times in one round of Versus.',
    isDone: ({ setup, stats }) => setup.mode === 'versus' && (stats.rivals ?? 0) >= 3,
  },
  {
    id: 'mango.delivery',
    title: 'Special delivery',
    task: 'Carry 20 boxes to the post in the finale of a Versus round.',
    isDone: ({ stats }) => (stats.delivered ?? 0) >= 20,
  },
  {
    id: 'mango.assist',
    title: 'Pincer',
    task: 'In a Hunt, earn an assist by closing in while another hunter makes the catch.',
    isDone: ({ deeds }) => deeds.includes('assist'),
  },
];

export const trophies: Trophies<MangoTypes> = {
  courses: [
    ...QUEST_LEVELS.map(questCourse),
    scoreCourse('daily', DAILY_LEVEL, DAILY_SCORES),
    ...VERSUS_LEVELS.map((level) =>
      scoreCourse('versus', level, figuresBelow(ARENA_ACES[level.id] ?? GENERATED_ARENA_ACE, 'highest')),
    ),
  ],
  feats: FEATS,

  deedOf(event) {
    const deed = deedOf(event);
    return deed && 'seat' in event ? { seat: event.seat, deed } : null;
  },

  markOf({ setup, result, stats: { score, time } }) {
    if (setup.mode === 'quest') return result.finished && time !== undefined ? { value: time } : null;
    if (score === undefined) return null;
    // An arena's figures are for boxes that have to be fought over.
    return { value: setup.mode === 'versus' && result.seats.length === 1 ? null : score };
  },
};
