import { isEmptyCarry } from '../../engine/carry.ts';
import type { Sequel } from '../../engine/game.ts';
import type { Carry, Result, Setup } from '../../engine/rules.ts';
import { UnrankedBy } from '../../engine/run-ranking.ts';
import type { Level } from './level/format.ts';
import { EPISODES, type Episode, TUTORIAL_ID } from './levels/catalogue.ts';
import { destinationsOf } from './stage.ts';

export const CAMPAIGN_MODE = 'campaign';

/** Of every board, those of published levels too. */
export const SEASON = 2;

/** The facts that a run is ranked by, for one level or for an episode so far. */
export interface Standing {
  score: number;
  time: number;
  easiestDifficulty: number;
  teamSize: number;
}

export function episodeOf(levelId: string): Episode | undefined {
  return EPISODES.find(({ levels }) => levels.some(({ id }) => id === levelId));
}

export function isStandardStart({ carry }: Pick<Setup, 'carry'>): boolean {
  return isEmptyCarry(carry);
}

/** An episode that was begun under an earlier season's rules can be finished, but its time compares with nothing. */
export function isFromEarlierSeason(carry: Carry | undefined): boolean {
  return carry?.episodeTime !== undefined && carry.episodeSeason !== SEASON;
}

/** Null if the level was not finished, or a cheat, another speed or the 2003 rules were used. */
export function levelStanding({ finished, carry = {} }: Result): Standing | null {
  const { score = 0, time = 0, easiestDifficulty = 0, teamSize = 1, isUnranked } = carry;
  return finished && !isUnranked ? { score, time, easiestDifficulty, teamSize } : null;
}

/** Null unless every level since the episode's first has been played in turn, and ranked. */
export function episodeStanding(setup: Setup<Level>, result: Result): Standing | null {
  const level = levelStanding(result);
  if (!level || setup.mode !== CAMPAIGN_MODE) return null;
  if (isStandardStart(setup)) return episodeOf(setup.levelId)?.levels[0]?.id === setup.levelId ? level : null;
  const { episodeTime, episodeDifficulty = 0, episodeTeam = 1 } = setup.carry ?? {};
  if (episodeTime === undefined || isFromEarlierSeason(setup.carry)) return null;
  return {
    score: level.score,
    time: episodeTime + level.time,
    easiestDifficulty: Math.min(episodeDifficulty, level.easiestDifficulty),
    teamSize: Math.max(episodeTeam, level.teamSize),
  };
}

/** The level of the same episode that the exit taken leads to. None at the episode's end. */
export function nextInEpisode({ level, levelId }: Setup<Level>, { carry }: Result): string | undefined {
  const levels = episodeOf(levelId)?.levels ?? [];
  const named = destinationsOf(level)[carry?.destination ?? -1];
  const later = levels.slice(levels.findIndex(({ id }) => id === levelId) + 1);
  return (levels.find(({ id }) => id === named) ?? later.find(({ isSecret }) => !isSecret))?.id;
}

function carryOn(setup: Setup<Level>, result: Result): Carry {
  const {
    time: _time,
    difficulty: _difficulty,
    easiestDifficulty: _easiest,
    teamSize: _size,
    destination: _to,
    isUnranked,
    ...inventory
  } = result.carry ?? {};
  const standing = episodeStanding(setup, result);
  const unrankedBy = setup.options.classic ? UnrankedBy.Rules : UnrankedBy.Cheat;
  if (!standing) return isUnranked ? { ...inventory, unrankedBy } : inventory;
  return {
    ...inventory,
    episodeTime: standing.time,
    episodeDifficulty: standing.easiestDifficulty,
    episodeTeam: standing.teamSize,
    episodeSeason: SEASON,
  };
}

/** The tutorial leads to the first episode. Each episode has a standard start, so its boards compare like with like. */
export function sequel(setup: Setup<Level>, result: Result): Sequel | null {
  const episode = episodeOf(setup.levelId);
  if (setup.mode !== CAMPAIGN_MODE || !result.finished || !(episode || setup.levelId === TUTORIAL_ID)) return null;
  const levelId = nextInEpisode(setup, result);
  // The menu can change the difficulty during a level.
  const difficulty = result.carry?.difficulty;
  const changed =
    difficulty === undefined || difficulty === setup.options.difficulty ? {} : { options: { difficulty } };
  if (levelId !== undefined) return { levelId, carry: carryOn(setup, result), ...changed };
  const opening = EPISODES[episode ? EPISODES.indexOf(episode) + 1 : 0]?.levels[0];
  return opening ? { levelId: opening.id, carry: {}, ...changed } : null;
}
