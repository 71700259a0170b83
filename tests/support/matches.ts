import { randomUUID } from 'node:crypto';
import type { MatchRecord } from '#server/store/matches/match-record.ts';
import { defineBoard, type Game } from '#shared/engine/game.ts';
import { summarise } from '#shared/engine/recording.ts';
import { Referee } from '#shared/engine/referee.ts';
import { decodeReplay, type Replay } from '#shared/engine/replay.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { minefield } from '#shared/games/minefield/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import type { BoardPage } from '#shared/protocol/api.ts';
import type { Ranking } from '#shared/protocol/news.ts';
import type { Guest, TestArcade, Visitor } from './arcade.ts';

/** A real match, played by bots to its end or until `length`. */
export function botReplay(game: Game, wishes: Parameters<typeof select>[1] = {}, seats = 1, length = Infinity): Replay {
  const strengths = Array.from({ length: seats }, () => 3 as const);
  const referee = new Referee(game, createSetup(game, select(game, wishes), strengths, 'seed'), 'seed');
  referee.advanceTo(length);
  const names = strengths.map((_, seat) => `Bot ${seat + 1}`);
  return { ...referee.recording(), rulesId: RULES_IDS[game.id] ?? '', hash: summarise(referee.match).hash, names };
}

const SPARE_BOARDS = Array.from({ length: 40 }, (_, index) =>
  defineBoard({
    game: minefield.id,
    mode: 'classic',
    level: 'easy',
    variant: `spare${index}`,
    season: 1,
    title: `Spare ${index}`,
    ...(index % 2 === 0 ? { best: 'lowest', unit: 'milliseconds' } : { best: 'highest', unit: 'count' }),
  }),
);

/** The real games, with boards to spare, so that each test of a file can have an empty one. */
export const GAMES_WITH_SPARE_BOARDS = GAMES.map((game) =>
  game.id === minefield.id ? { ...game, boards: [...game.boards, ...SPARE_BOARDS] } : game,
);

const taken = new Set<string>();

export function spareBoard(best: 'lowest' | 'highest' = 'lowest'): string {
  const board = SPARE_BOARDS.find((spare) => spare.best === best && !taken.has(spare.id));
  if (!board) throw new Error('There is no spare board left.');
  taken.add(board.id);
  return board.id;
}

const replays = new Map<string, Replay>();

type Someone = Pick<Guest, 'player'>;

/** A match of a Minefield mode, in which the players placed in the order given. */
export function matchOf(players: Someone[], changes: Partial<MatchRecord> = {}, mode = 'classic'): MatchRecord {
  const replay = replays.get(mode) ?? botReplay(minefield, { mode }, mode === 'race' ? 2 : 1);
  replays.set(mode, replay);
  return {
    id: randomUUID(),
    endedAt: new Date(),
    replay,
    seats: players.map(({ player }, seat) => ({
      seat,
      playerId: player.id,
      score: 0,
      place: seat + 1,
      hasQuit: false,
    })),
    runs: [],
    day: null,
    finished: true,
    sequel: null,
    isPublic: false,
    ...changes,
  };
}

export function runOf(who: Someone | Someone[], boardId: string, value: number, changes: Partial<MatchRecord> = {}) {
  const team = [who].flat();
  return matchOf(team, { runs: [{ boardId, playerIds: team.map(({ player }) => player.id), value }], ...changes });
}

export async function save(arcade: TestArcade, match: MatchRecord): Promise<Ranking[]> {
  return (await arcade.store.matches.save(match, () => {})).rankings;
}

export async function storedReplay(arcade: TestArcade, matchId: string): Promise<Replay | null> {
  const found = await arcade.store.matches.findReplayFile(matchId);
  return found && decodeReplay(found.file);
}

/** Each row as `rank name value`. */
export async function rowsOf(visitor: Visitor, boardId: string, query = ''): Promise<string[]> {
  const { entries } = await visitor.get<BoardPage>(`api/leaderboards/${boardId}?${query}`);
  return entries.map(({ rank, name, value }) => `${rank} ${name} ${value}`);
}
