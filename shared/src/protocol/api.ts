import { z } from 'zod';
import { PlayerName, SaveName } from './text.ts';

/** The body of every refusal. */
export const Problem = z.object({ message: z.string() });

export const Id = z.string().regex(/^[\w.:@~-]{1,120}$/, 'not an id');
export const IdParams = z.object({ id: Id });
/** Always in UTC. */
export const Instant = z.iso.datetime();

export const Player = z.object({ id: z.string(), name: z.string(), isGuest: z.boolean() });
export type Player = z.infer<typeof Player>;

/** `POST /api/guests` and `PATCH /api/me` take this and answer with a `Player`. */
export const NameRequest = z.object({ name: PlayerName });

export const Outfit = z.string().describe('The ids of what a player wears, joined by spaces.');

/** `GET /api/me` */
export const Me = z.object({
  player: Player.extend({
    isAdmin: z.boolean(),
    isUnlisted: z.boolean(),
    outfit: Outfit,
    isNameLocked: z.boolean().describe('An admin chose the name, and only an admin can change it.'),
  }).nullable(),
  ban: z.string().optional().describe("What to tell the visitor, if their cookie is a banned player's."),
});
export type Me = z.infer<typeof Me>;

/** `GET /api/arcade` */
export const ArcadeInfo = z.object({
  version: z.string(),
  /** Where friends can reach the arcade, ending in a slash. Null if the server knows of no such address. */
  inviteBase: z.string().nullable(),
});
export type ArcadeInfo = z.infer<typeof ArcadeInfo>;

const Unit = z.enum(['count', 'milliseconds', 'thousandths', 'yesOrNo']);

const optionBase = {
  id: z.string(),
  title: z.string(),
  initial: z.int(),
  onlyOn: z.array(z.string()).readonly().optional(),
};
const Option = z.discriminatedUnion('kind', [
  z.object({ ...optionBase, kind: z.literal('switch'), goal: z.string().optional() }),
  z.object({ ...optionBase, kind: z.literal('choice'), choices: z.array(z.string()).readonly() }),
  z.object({ ...optionBase, kind: z.literal('range'), least: z.int(), most: z.int(), suffix: z.string().optional() }),
]);

/** What menus need to know of a game, so that the browser loads no game before it is played. */
export const GameInfo = z.object({
  id: z.string(),
  title: z.string(),
  tagline: z.string(),
  rulesId: z.string(),
  levels: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      width: z.int(),
      height: z.int(),
      maxPlayers: z.int(),
      group: z.string().optional(),
      briefing: z.string().optional(),
      isSecret: z.boolean().optional(),
    }),
  ),
  modes: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      goal: z.string(),
      levels: z.array(z.string()),
      usualLevels: z.array(z.string()).optional(),
      options: z.array(Option),
      maxSeats: z.int(),
      isCooperative: z.boolean(),
      hasTeams: z.boolean().optional(),
      isOneSeatPerScreen: z.boolean().optional(),
      daily: z.enum(['oneTry', 'anyTries']).optional(),
      inCup: z.enum(['usual', 'never']).optional(),
      endHeadline: z.string().optional(),
      isRated: z.boolean().optional(),
      handicap: z.enum(['headStart', 'points', 'armour']).optional(),
    }),
  ),
  stats: z.array(z.object({ id: z.string(), title: z.string(), unit: Unit })),
});
export type GameInfo = z.infer<typeof GameInfo>;

/** `GET /api/games` */
export const GameList = z.object({ games: z.array(GameInfo) });
export type GameList = z.infer<typeof GameList>;

export const SaveParams = z.object({ game: Id, name: SaveName });

/** `GET /api/me/saves/:game`, newest first. */
export const SaveList = z.object({
  saves: z.array(z.object({ name: z.string(), levelId: z.string(), length: z.int(), savedAt: Instant })),
});
export type SaveList = z.infer<typeof SaveList>;

export const BoardInfo = z.object({
  id: z.string(),
  game: z.string(),
  mode: z.string(),
  level: z.string(),
  season: z.int(),
  title: z.string(),
  best: z.enum(['highest', 'lowest']),
  unit: Unit,
  /** It starts afresh each UTC day. */
  isDaily: z.boolean(),
  /** False once its season is over. */
  isCurrent: z.boolean(),
});
export type BoardInfo = z.infer<typeof BoardInfo>;

export const BoardEntry = z.object({
  /** Equal values share a rank: 1, 2, 2, 4. */
  rank: z.int(),
  /** A team's names are joined. */
  name: z.string(),
  playerIds: z.array(z.string()),
  /** Whoever has deleted their account is left out. */
  players: z.array(Player),
  value: z.number(),
  playedAt: Instant,
  runId: z.int(),
  /** Null once the replay has been pruned. */
  replayId: z.string().nullable(),
  /** The replay cannot be opened while others can still play its board. */
  isSealed: z.boolean(),
  /** Whom to follow in the replay. */
  seat: z.int(),
});
export type BoardEntry = z.infer<typeof BoardEntry>;

export const BoardListQuery = z.object({
  game: Id.optional().describe("Only this game's boards."),
  level: Id.optional().describe("Only this level's boards."),
});

/** `GET /api/leaderboards` */
export const BoardList = z.object({
  boards: z.array(
    BoardInfo.extend({
      leader: BoardEntry.nullable(),
      /** In a game with many boards, what to narrow them by: `{ team: 'Duo' }`. */
      facets: z.record(z.string(), z.string()).optional(),
      /** On the board of a run through several levels: where that begins. */
      firstLevel: z.string().optional(),
    }),
  ),
});
export type BoardList = z.infer<typeof BoardList>;

export const Limit = z.coerce.number().int().min(1).max(100).default(20);

/** Which of a board's tables. Weeks start on Monday, and days at midnight UTC. */
const TableQuery = z.object({
  period: z.enum(['all', 'week', 'today']).default('all'),
  day: z.iso.date().optional().describe('On a daily board: which day. Today if left out.'),
  player: Id.optional().describe('Whose rank, neighbours or friends. Yours if left out.'),
});

export const RankQuery = TableQuery;
export type RankQuery = z.infer<typeof RankQuery>;

export const PageQuery = TableQuery.extend({
  scope: z.enum(['everyone', 'around', 'friends']).default('everyone'),
  search: PlayerName.optional().describe('Part of a name.'),
  limit: Limit,
  after: z.string().max(200).optional().describe('The "next" of the page before.'),
});
export type PageQuery = z.infer<typeof PageQuery>;

/** `GET /api/leaderboards/:id` */
export const BoardPage = z.object({
  board: BoardInfo,
  /** What to pick, with the board's game and mode, to play for it. */
  start: z.object({ levelId: z.string(), options: z.record(z.string(), z.int()).optional() }),
  /** Every season of this board, oldest first. */
  seasons: z.array(z.object({ id: z.string(), season: z.int() })),
  /** The rows of the whole table, whatever the scope or search. */
  total: z.int(),
  entries: z.array(BoardEntry),
  next: z.string().nullable(),
});
export type BoardPage = z.infer<typeof BoardPage>;

/** `GET /api/leaderboards/:id/rank`: a player's best row, if they have one. */
export const BoardRank = z.object({ entry: BoardEntry.nullable() });
export type BoardRank = z.infer<typeof BoardRank>;

export const Streak = z.object({
  days: z.int().describe('Those on which you played a daily, since you last missed two in a row.'),
  hasToday: z.boolean(),
  endsToday: z.boolean().describe('You missed yesterday, so it ends unless you play today.'),
});
export type Streak = z.infer<typeof Streak>;

/** `GET /api/highlights` */
export const Highlights = z.object({
  dailies: z.array(
    z.object({
      board: BoardInfo,
      leader: BoardEntry.nullable(),
      hasTried: z.boolean().describe('You have had the one try that this daily gives.'),
      mine: BoardEntry.nullable(),
    }),
  ),
  day: z.iso.date(),
  dayEndsAt: Instant,
  streak: Streak,
  /** The newest runs that took first place and still hold it. None is of a secret level. */
  records: z.array(z.object({ board: BoardInfo, entry: BoardEntry })),
});
export type Highlights = z.infer<typeof Highlights>;

/** A row above a player's own, whose value is `mine`. */
export const Rivalry = z.object({ board: BoardInfo, entry: BoardEntry, mine: z.number() });
export type Rivalry = z.infer<typeof Rivalry>;

/** `GET /api/me/boards` */
export const MyBoards = z.object({
  played: z.array(z.string()).describe('The built-in boards that you have a run on this season, the latest first.'),
  passedBy: z.array(Rivalry).describe('Rows that were behind yours and are now ahead, the newest first.'),
  nearest: Rivalry.nullable().describe('Of the other rows above yours, the one that leads you by least.'),
});
export type MyBoards = z.infer<typeof MyBoards>;
