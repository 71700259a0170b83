// A player keeps several runs of a mode. A finish moves only the run that it was played as, and otherwise starts another.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { ownCarry, wasDealt, withUnspent } from '#shared/engine/carry.ts';
import type { Game, Sequel } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { markUnranked, UnrankedBy } from '#shared/engine/run-ranking.ts';
import { select } from '#shared/engine/selection.ts';
import { MAX_RUNS } from '#shared/protocol/limits.ts';
import { Checkpoint, type LoadedFinish, Progress } from '#shared/protocol/progress.ts';
import type { Db, Tx } from '../database/database.ts';
import { lockEach, lockOutModeration } from '../database/locks.ts';
import type { MatchRecord } from '../matches/match-record.ts';

const Version1 = Progress.omit({ runs: true });
/** Its runs are in the order of their finishes, the latest first. */
const Version2 = Progress.pick({ cleared: true, reached: true }).extend({
  version: z.literal(2),
  runs: z.array(Checkpoint),
});
type Stored = z.infer<typeof Version2>;
const AnyVersion = z.discriminatedUnion('version', [Version1, Version2]);

type Row = { playerId: string; data: unknown };

/** Version 1 kept one checkpoint for each mode, and no options. Only a ranked episode's carry tells its difficulty. */
function upgrade({ cleared, reached, checkpoints }: z.infer<typeof Version1>, playerId: string): Stored {
  const runs = Object.entries(checkpoints).map(([mode, { levelId, carry }]): Checkpoint => {
    const difficulty = carry.episodeDifficulty;
    const options: Checkpoint['options'] = difficulty === undefined ? {} : { difficulty };
    return { id: `${playerId}.${mode}`, mode, levelId, options, carry, reachedAt: null };
  });
  return { version: 2, cleared, reached, runs };
}

function parse(row: Row | null | undefined): Stored {
  if (!row) return { version: 2, cleared: [], reached: [], runs: [] };
  const stored = AnyVersion.parse(row.data);
  return stored.version === 1 ? upgrade(stored, row.playerId) : stored;
}

async function read(tx: Tx, playerId: string, game: string): Promise<Stored> {
  return parse(await tx.progress.findUnique({ where: { playerId_game: { playerId, game } } }));
}

async function write(tx: Tx, playerId: string, game: string, data: Stored): Promise<void> {
  const key = { playerId, game };
  await tx.progress.upsert({ where: { playerId_game: key }, create: { ...key, data }, update: { data } });
}

function furthestFirst(game: Game, runs: readonly Checkpoint[]): Checkpoint[] {
  const depthOf = ({ levelId }: Checkpoint) => game.levels.findIndex(({ id }) => id === levelId);
  return runs.toSorted((a, b) => depthOf(b) - depthOf(a));
}

const union = (a: readonly string[], b: readonly string[]) => [...new Set([...a, ...b])];

/** `from` is the run that the finish moves on, if any. At the limit the least advanced run goes, which may be `to`. */
function afterFinish(game: Game, before: Stored, cleared: string[], from?: Checkpoint, to?: Checkpoint): Stored {
  const runs = [...(to ? [to] : []), ...before.runs.filter((run) => run !== from)];
  const ofMode = furthestFirst(game, runs).filter(({ mode }) => mode === to?.mode);
  const dropped = !from && ofMode.length > MAX_RUNS ? ofMode.at(-1) : undefined;
  return {
    version: 2,
    cleared: union(before.cleared, cleared),
    reached: union(before.reached, to ? [to.levelId] : []),
    runs: runs.filter((run) => run !== dropped),
  };
}

/** Takes the rows that the match's players have in its game, and answers with those that the match changes. */
export function advanceProgress(game: Game, match: MatchRecord, rows: Row[]): Row[] {
  const { replay, seats, finished, sequel, endedAt, checkpointIds = { from: null, to: match.id } } = match;
  // A game may let a team put a level down half way, and go on with it later.
  if (!finished && !sequel) return [];
  const { mode, levelId, options, carry: dealt = {} } = replay.setup;
  const stayers = seats.filter(({ hasQuit }) => !hasQuit);
  const firstSeats = stayers.filter((own) => own === stayers.find(({ playerId }) => playerId === own.playerId));
  return firstSeats.flatMap(({ playerId, seat }) => {
    const before = parse(rows.find((row) => row.playerId === playerId));
    const played = before.runs.find((run) => run.id === checkpointIds.from && run.levelId === levelId);
    const earned = ownCarry(sequel?.carry ?? {}, seat);
    const carry = played && !wasDealt(played.carry, dealt, seat) ? withUnspent(earned, played.carry) : earned;
    const to = sequel && {
      id: checkpointIds.to,
      mode,
      levelId: sequel.levelId,
      options: { ...options, ...sequel.options },
      carry,
      reachedAt: endedAt.toISOString(),
    };
    // A run that can still be ranked is never replaced by one that cannot: a teammate may have been the one to cheat.
    const from = carry.unrankedBy && !played?.carry.unrankedBy ? undefined : played;
    const data = afterFinish(game, before, finished ? [levelId] : [], from, to ?? undefined);
    return isDeepStrictEqual(data, before) ? [] : { playerId, data };
  });
}

/** Gives an account its guest's levels and runs, beside its own. */
export async function moveProgress(tx: Tx, guestId: string, accountId: string): Promise<void> {
  for (const { game } of await tx.progress.findMany({ where: { playerId: guestId }, select: { game: true } })) {
    const [guests, own] = [await read(tx, guestId, game), await read(tx, accountId, game)];
    // Two who played together hold the same id, each with their own carry.
    const distinct = (run: Checkpoint) =>
      own.runs.some(({ id }) => id === run.id) ? { ...run, id: randomUUID() } : run;
    await write(tx, accountId, game, {
      version: 2,
      cleared: union(own.cleared, guests.cleared),
      reached: union(own.reached, guests.reached),
      runs: [...own.runs, ...guests.runs.map(distinct)],
    });
  }
}

/** The server did not see this finish, so whatever it carries on is marked as unranked. */
function claimedCheckpoint(game: Game, { mode, options }: LoadedFinish, sequel: Sequel): Checkpoint {
  const next = select(game, { mode, levelId: sequel.levelId, options: { ...options, ...sequel.options } });
  return {
    id: randomUUID(),
    mode: next.mode,
    levelId: next.levelId,
    options: next.options,
    carry: markUnranked(sequel, UnrankedBy.Load).carry,
    reachedAt: new Date().toISOString(),
  };
}

export function createProgress(db: Db) {
  function change(playerId: string, game: Game, changed: (before: Stored) => Stored): Promise<void> {
    return db.$transaction(async (tx) => {
      await lockOutModeration(tx);
      await lockEach(tx, [playerId]);
      await write(tx, playerId, game.id, changed(await read(tx, playerId, game.id)));
    });
  }

  return {
    /** Saving a match moves it on. */
    async find(playerId: string, game: Game): Promise<Progress> {
      const { cleared, reached, runs: latestFirst } = await read(db, playerId, game.id);
      const runs = furthestFirst(game, latestFirst);
      const furthest = runs.toReversed().map(({ mode, levelId, carry }) => [mode, { levelId, carry }]);
      return { version: 1, cleared, reached, checkpoints: Object.fromEntries(furthest), runs };
    },

    /** It moves on only a run that was unranked already, so the run that the save was made in stays as it was. */
    async finishLoaded(playerId: string, game: Game, finish: LoadedFinish): Promise<Checkpoint | null> {
      if (!game.sequel) throw new Refusal(`${game.title} has no runs to continue.`);
      const { levelId } = select(game, finish);
      const to = finish.sequel ? claimedCheckpoint(game, finish, finish.sequel) : undefined;
      const isPlayed = (run: Checkpoint) => run.levelId === levelId && isDeepStrictEqual(run.carry, finish.carry);
      await change(playerId, game, (before) => {
        const from = finish.carry.unrankedBy ? before.runs.find(isPlayed) : undefined;
        return afterFinish(game, before, [levelId], from, to);
      });
      return to ?? null;
    },

    giveUp(playerId: string, game: Game, runId: string): Promise<void> {
      return change(playerId, game, (before) => ({ ...before, runs: before.runs.filter(({ id }) => id !== runId) }));
    },
  };
}
