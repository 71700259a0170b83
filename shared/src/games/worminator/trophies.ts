import type { Board } from '../../engine/game.ts';
import { MS_PER_TICK } from '../../engine/time.ts';
import { type Course, defineCourse, type Figures, figuresBelow } from '../../trophies/medals.ts';
import type { FeatRule, Performance, Trophies } from '../../trophies/trophies.ts';
import { COOP_MODE } from './boards.ts';
import { CAMPAIGN_MODE, episodeOf, episodeStanding, levelStanding, nextInEpisode } from './campaign.ts';
import type { WormEvent } from './events.ts';
import { isCamp } from './expedition/camp.ts';
import { EXPEDITION_BOARDS } from './expedition/modes.ts';
import { Modes, SECTORS_BEFORE_BOSS } from './expedition/plan.ts';
import { tripOf } from './expedition/sectors.ts';
import { BUILT_INS, type BuiltIn } from './levels/catalogue.ts';
import { statisticsOf } from './queries.ts';
import type { WormTypes } from './state.ts';
import { DIFFICULTIES, NORMAL_DIFFICULTY } from './tables/difficulties.ts';

type Own = Performance<WormTypes>;

const SECOND = 1000;
const TERMS = 'Above bronze, play on Normal or harder, with no bot.';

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
    terms: TERMS,
  });
}

/** An expedition is new each time, so it is judged by how far it gets. The last sector is the boss's. */
const SECTORS_CLEARED: Figures = [1, 3, SECTORS_BEFORE_BOSS, SECTORS_BEFORE_BOSS + 1];
/** The strongest bot clears a single sector with 4,000 to 6,700 points. */
const SECTOR_POINTS: Figures = [500, 2500, 4000, 6000];

function expeditionCourse({ game, mode, level, title, best, unit }: Board): Course {
  const medals =
    mode === Modes.Sector
      ? { figures: SECTOR_POINTS, terms: `The figures are points for a cleared sector. ${TERMS}` }
      : { figures: SECTORS_CLEARED, terms: `The figures count sectors cleared. ${TERMS}` };
  return defineCourse({ game, modes: [mode], level, title, best, unit, boards: [], hasGhost: false, ...medals });
}

/** What the seat's course measures. Undefined if the match has earned no medal. */
function measure({ setup, result, view, stats }: Own): number | undefined {
  const trip = tripOf(view);
  if (!trip) return levelStanding(result)?.time;
  if (setup.mode === Modes.Sector) return result.finished ? stats.score : undefined;
  const isSectorCleared = result.finished || trip.journey.restTicks !== null;
  return trip.depth + Number(isSectorCleared) || undefined;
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

const LETTERS = ['letterW', 'letterO', 'letterR', 'letterM'];

/** An expedition's sectors are new each time, so there is nothing in them to go back for. */
const NOTHING = { found: 0, of: 0 };

function countLetters({ setup, view }: Own) {
  if (tripOf(view)) return NOTHING;
  const hidden = LETTERS.filter((letter) => setup.level.objects.some(({ kind }) => kind === letter));
  return { found: view.state.letters.length, of: hidden.length };
}

function countSecrets({ view }: Own) {
  const { secretsFound, secrets } = statisticsOf(view);
  return tripOf(view) ? NOTHING : { found: secretsFound, of: secrets };
}

export const trophies: Trophies<WormTypes> = {
  courses: [...BUILT_INS.flatMap(courseOf), ...EXPEDITION_BOARDS.map(expeditionCourse)],
  feats: FEATS,
  finds: [
    { kind: 'letters', count: countLetters },
    { kind: 'secrets', count: countSecrets },
  ],
  deedOf,
  isSpoiled: (_, { carry }) => Boolean(carry?.isUnranked),

  markOf(own) {
    const { setup, result } = own;
    const value = measure(own);
    if (value === undefined) return null;
    const isEasy = (result.carry?.easiestDifficulty ?? 0) < NORMAL_DIFFICULTY;
    // A camp can be set out from again and again.
    const isHelped = isEasy || isCamp(setup.carry) || setup.seats.some(({ bot }) => bot !== 0);
    return { value: isHelped ? null : value };
  },
};
