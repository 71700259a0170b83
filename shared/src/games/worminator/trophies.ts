import { MS_PER_TICK } from '../../engine/time.ts';
import { type Course, defineCourse, figuresBelow } from '../../trophies/medals.ts';
import type { FeatRule, Performance, Trophies } from '../../trophies/trophies.ts';
import { COOP_MODE } from './boards.ts';
import { CAMPAIGN_MODE, episodeOf, episodeStanding, levelStanding, nextInEpisode } from './campaign.ts';
import type { WormEvent } from './events.ts';
import { BUILT_INS, type BuiltIn } from './levels/catalogue.ts';
import { statisticsOf } from './queries.ts';
import type { WormTypes } from './state.ts';
import { DIFFICULTIES, NORMAL_DIFFICULTY } from './tables/difficulties.ts';

type Own = Performance<WormTypes>;

const SECOND = 1000;

/** A level's ace is the time of its walkthrough, which is also its ghost. */
function courseOf({ id, drawing, walkthrough }: BuiltIn): Course | never[] {
  if (!walkthrough) return [];
  return defineCourse({
    game: 'worminator',
    modes: [COOP_MODE, CAMPAIGN_MODE],
    level: id,
    title: drawing.name,
    best: 'lowest',
    unit: 'milliseconds',
    figures: figuresBelow(Math.ceil((walkthrough.ticks * MS_PER_TICK) / SECOND) * SECOND, 'lowest'),
    boards: DIFFICULTIES.slice(NORMAL_DIFFICULTY).map((row) => `worminator.${COOP_MODE}.${id}.time-${row.id}-solo`),
    hasGhost: true,
  });
}

function deedOf(event: WormEvent): { seat: number; deed: string } | null {
  switch (event.type) {
    case 'hurt':
    case 'boarded':
    case 'foundSecret':
    case 'spelledWord':
      return { seat: event.seat, deed: event.type };
    case 'fired':
      return event.isAlternate ? { seat: event.seat, deed: 'alternate' } : null;
    default:
      return null;
  }
}

const isFinishedOn = (difficulty: number, { result }: Own) =>
  (levelStanding(result)?.easiestDifficulty ?? -1) >= difficulty;
const isInEpisode = ({ setup }: Own) => episodeOf(setup.levelId) !== undefined;
const isFinish = ({ result }: Own) => result.finished;

const FEATS: FeatRule<WormTypes>[] = [
  {
    id: 'worminator.secret',
    title: 'Hollow wall',
    task: 'Find a secret.',
    isDone: ({ deeds }) => deeds.includes('foundSecret'),
  },
  {
    id: 'worminator.all-secrets',
    title: 'No stone unturned',
    task: "Finish one of an episode's levels with all of its secrets found.",
    isDone(own) {
      const { secrets, secretsFound } = statisticsOf(own.view);
      return isFinish(own) && isInEpisode(own) && secrets > 0 && secretsFound === secrets;
    },
  },
  {
    id: 'worminator.word',
    title: 'Spelling bee',
    task: 'Collect the letters W, O, R and M, in that order.',
    isDone: ({ deeds }) => deeds.includes('spelledWord'),
  },
  {
    id: 'worminator.alternate',
    title: 'Read the manual',
    task: "Use a weapon's second way of firing.",
    isDone: ({ deeds }) => deeds.includes('alternate'),
  },
  {
    id: 'worminator.ride',
    title: 'Hitch a ride',
    task: 'Board a vehicle, and finish the level.',
    isDone: (own) => isFinish(own) && own.deeds.includes('boarded'),
  },
  {
    id: 'worminator.clean-sweep',
    title: 'Clean sweep',
    task: "Finish one of an episode's levels with no enemy left. The map shows those that you have passed.",
    isDone: (own) => isFinish(own) && isInEpisode(own) && statisticsOf(own.view).enemiesLeft === 0,
  },
  {
    id: 'worminator.unhurt',
    title: 'Not a scratch',
    task: 'Finish a level on Normal or harder without being hurt. Duck under level shots.',
    isDone: (own) => isFinishedOn(NORMAL_DIFFICULTY, own) && !own.deeds.includes('hurt') && own.stats.falls === 0,
  },
  {
    id: 'worminator.medic',
    title: 'Medic',
    task: 'Revive a teammate.',
    isDone: ({ stats }) => (stats.revives ?? 0) > 0,
  },
  {
    id: 'worminator.secret-level',
    title: 'Off the map',
    task: 'Finish a secret level. Some levels have a second exit.',
    isDone: (own) => isFinish(own) && BUILT_INS.some(({ id, isSecret }) => isSecret && id === own.setup.levelId),
  },
  {
    id: 'worminator.nightmare',
    title: 'Sweet dreams',
    task: "Finish one of an episode's levels on Nightmare, where the dead rise again.",
    isDone: (own) => isInEpisode(own) && isFinishedOn(DIFFICULTIES.length - 1, own),
  },
  {
    id: 'worminator.episode',
    title: 'Roll credits',
    task: 'Play an episode of the Campaign from its first level to its last.',
    isDone: ({ setup, result }) =>
      episodeStanding(setup, result) !== null && nextInEpisode(setup, result) === undefined,
  },
];

export const trophies: Trophies<WormTypes> = {
  courses: BUILT_INS.flatMap(courseOf),
  feats: FEATS,
  deedOf,
  isSpoiled: (_, { carry }) => Boolean(carry?.isUnranked),

  markOf({ setup, result }) {
    const standing = levelStanding(result);
    if (!standing) return null;
    const isHelped = standing.easiestDifficulty < NORMAL_DIFFICULTY || setup.seats.some(({ bot }) => bot !== 0);
    return { value: isHelped ? null : standing.time };
  },
};
