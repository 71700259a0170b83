import type { ZodType } from 'zod';
import { type Board, defineBoard, type Game, type LevelInfo, type Run, type Selection } from './game.ts';
import { Refusal } from './refusal.ts';
import type { Result } from './rules.ts';

export interface LevelFile {
  name: string;
  bytes: Uint8Array;
  /** Another file that this one names, such as a tileset. Null if it is not at hand. */
  beside(path: string): Promise<Uint8Array | null>;
}

/** A layer of another program's map that may be either ground or scenery. */
export interface ImportedLayer {
  /** No other layer of the map has it. */
  name: string;
  isSolid: boolean;
  /** The map does not say which it is. */
  isGuess: boolean;
}

export interface ImportChoices {
  /** By name: the layers that are ground, in place of those that the importer would take. */
  solidLayers?: readonly string[];
}

/** A level with one more exit, and that exit's cell. */
export interface ExitOffer<Level = unknown> {
  level: Level;
  at: [x: number, y: number];
}

export interface Imported<Level = unknown> {
  level: Level;
  /** What could not be carried over, and what was chosen in its place: a sentence each. */
  notes: string[];
  layers?: ImportedLayer[];
}

/** How a game takes levels that players make. */
export interface Workshop<Level = unknown> {
  /** Ids of the modes that such a level is played in. Its author must finish it in the first, which has its board. */
  modes: readonly [string, ...string[]];
  /** Looser than the game's `levelSchema`: it lets a half-made level into the editor, as one with no start. */
  draftSchema: ZodType<unknown>;
  describe(level: Level): Omit<LevelInfo, 'id'>;
  /** What the board of a published level measures, and its season if that is not the first. */
  board: Pick<Board, 'best' | 'unit'> & Partial<Pick<Board, 'season'>>;
  /** The rows that a match in the first mode earns there. */
  rank(result: Result): Omit<Run, 'boardId'>[];
  whyUnranked?(selection: Selection): string | null;
  /** Why a finish proves nothing about its level, as when a cheat was on. Null if it is sound. */
  whyNoProof?(result: Result): string | null;
  /** Reads another program's format. Null if the file is in none that it knows; a `Refusal` if it is damaged. */
  importLevel?(file: LevelFile, choices?: ImportChoices): Promise<Imported<Level> | null>;
  /** Puts an exit at the farthest place that can be reached. Null if one can be reached already. It may take seconds. */
  offerExit?(level: Level): ExitOffer<Level> | null;
}

/** A level that is not built in. It has passed its game's `levelSchema`. */
export interface CustomLevel {
  game: string;
  /** No built-in level has it. */
  id: string;
  level: unknown;
  /** A draft has no board. */
  isPublished: boolean;
}

export function workshopOf(game: Game): Workshop {
  if (!game.workshop) throw new Refusal(`${game.title} has no levels that players can make.`);
  return game.workshop;
}

export function boardOfPublished(game: Game, levelId: string, title: string): Board {
  const { modes, board } = workshopOf(game);
  return defineBoard({ game: game.id, mode: modes[0], level: levelId, season: 1, title, ...board });
}

/** The same game with more levels, so that whatever plays a built-in level plays these too. */
export function withCustomLevels(game: Game, customs: readonly CustomLevel[]): Game {
  if (customs.length === 0) return game;
  const workshop = workshopOf(game);
  const find = (levelId: string) => customs.find(({ id }) => id === levelId);
  const ids = customs.map(({ id }) => id);
  return {
    ...game,
    levels: [...game.levels, ...customs.map(({ id, level }) => ({ ...workshop.describe(level), id }))],
    modes: game.modes.map((mode) =>
      workshop.modes.includes(mode.id) ? { ...mode, levels: [...mode.levels, ...ids] } : mode,
    ),
    deal: (selection, seed) => find(selection.levelId)?.level ?? game.deal(selection, seed),
    sequel: (setup, result) => (find(setup.levelId) ? null : (game.sequel?.(setup, result) ?? null)),
    runs(setup, result) {
      const custom = find(setup.levelId);
      if (!custom) return game.runs(setup, result);
      if (!custom.isPublished || setup.mode !== workshop.modes[0]) return [];
      const boardId = boardOfPublished(game, custom.id, '').id;
      return workshop.rank(result).map((run) => ({ ...run, boardId }));
    },
    whyUnranked(selection) {
      const custom = find(selection.levelId);
      if (custom && !custom.isPublished) return 'A draft has no leaderboard.';
      if (custom && selection.mode !== workshop.modes[0]) return "This level's leaderboard is for another mode.";
      return (custom && workshop.whyUnranked?.(selection)) ?? game.whyUnranked?.(selection) ?? null;
    },
  };
}
