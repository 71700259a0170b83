import { MAX_SAVE_NAME_LENGTH } from '#shared/protocol/limits.ts';
import { Prisma } from '../../generated/client.ts';
import { refreshBestsOf } from '../boards/bests.ts';
import { moveChallenges } from '../challenges.ts';
import type { Tx } from '../database/database.ts';
import { lockEverything } from '../database/locks.ts';
import { moveToAccount } from '../history/personal.ts';
import { moveAwards } from '../trophies/awards.ts';
import { moveOutfit } from '../trophies/outfits.ts';
import { movePersonalItems } from './personal-items.ts';
import { moveProgress } from './progress.ts';

export async function hasPlayed(tx: Tx, id: string): Promise<boolean> {
  const any = { some: {} };
  const usedLink = { invites: { some: { timesUsed: { gt: 0 } } } };
  const traces = [
    { seats: any },
    { saves: any },
    { levels: any },
    { items: any },
    { answers: any },
    { challenges: any },
    { parties: any },
    usedLink,
  ];
  return (await tx.player.count({ where: { id, OR: traces } })) > 0;
}

async function moveRuns(tx: Tx, guestId: string, accountId: string): Promise<void> {
  await tx.best.deleteMany({ where: { run: { runners: { some: { playerId: guestId } } } } });
  await tx.$executeRaw`
    UPDATE "Run" SET team = array_to_string(ARRAY(
      SELECT DISTINCT id COLLATE "C"
      FROM unnest(array_replace(string_to_array(team, ','), ${guestId}, ${accountId})) AS id ORDER BY 1), ',')
    WHERE id IN (SELECT "runId" FROM "Runner" WHERE "playerId" = ${guestId})`;
  await tx.$executeRaw`
    INSERT INTO "Runner" ("playerId", "boardId", "runId")
    SELECT ${accountId}, "boardId", "runId" FROM "Runner" WHERE "playerId" = ${guestId} ON CONFLICT DO NOTHING`;
}

async function moveSeats(tx: Tx, guestId: string, accountId: string): Promise<void> {
  // A rating that is dropped takes its history along.
  const rated = (await tx.rating.findMany({ where: { playerId: accountId } })).map(({ game }) => game);
  await tx.seat.updateMany({
    where: { playerId: guestId, match: { game: { in: rated } } },
    data: { bout: Prisma.DbNull, rating: null },
  });
  await tx.$executeRaw`
    UPDATE "Seat" guests SET "playerId" = ${accountId} WHERE "playerId" = ${guestId} AND NOT EXISTS (
      SELECT FROM "Seat" WHERE ("matchId", seat, "playerId") = (guests."matchId", guests.seat, ${accountId}))`;
}

/** Shortens the name to make room for the number, and never through the middle of a character. */
function numberedName(name: string, copy: number): string {
  return `${name.slice(0, MAX_SAVE_NAME_LENGTH - ` ${copy}`.length).replace(/\p{Cs}$/u, '')} ${copy}`;
}

/** Two saves of one name are both kept, so the account may end up over its limit until it deletes some. */
async function moveSaves(tx: Tx, guestId: string, accountId: string): Promise<void> {
  for (const save of await tx.save.findMany({ where: { playerId: guestId }, select: { game: true, name: true } })) {
    const moved = { ...save, playerId: accountId };
    for (let copy = 2; (await tx.save.count({ where: moved })) > 0; copy++) moved.name = numberedName(save.name, copy);
    await tx.save.updateMany({ where: { ...save, playerId: guestId }, data: moved });
  }
}

/** Moves all that a guest has to an account. Where both have a rating, the account's stays. */
export async function mergeGuest(tx: Tx, guestId: string, accountId: string): Promise<void> {
  await lockEverything(tx);
  if ((await tx.player.count({ where: { id: guestId, accountKey: null } })) === 0) return;
  await moveSeats(tx, guestId, accountId);
  const guests = { where: { playerId: guestId } };
  const moved = <Row>(rows: Row[]) => ({
    data: rows.map((row) => ({ ...row, playerId: accountId })),
    skipDuplicates: true,
  });
  await moveRuns(tx, guestId, accountId);
  await tx.rating.createMany(moved(await tx.rating.findMany(guests)));
  await tx.dailyTry.createMany(moved(await tx.dailyTry.findMany(guests)));
  await moveAwards(tx, guestId, accountId);
  await moveOutfit(tx, guestId, accountId);
  await moveSaves(tx, guestId, accountId);
  await moveProgress(tx, guestId, accountId);
  await movePersonalItems(tx, guestId, accountId);
  await tx.publishedLevel.updateMany({ where: { authorId: guestId }, data: { authorId: accountId } });
  await tx.replay.updateMany({ where: { payerId: guestId }, data: { payerId: accountId } });
  await tx.report.updateMany({ where: { reporterId: guestId }, data: { reporterId: accountId } });
  await tx.inviteLink.updateMany({ ...guests, data: { playerId: accountId } });
  await moveToAccount(tx, guestId, accountId);
  await moveChallenges(tx, guestId, accountId);
  await tx.player.delete({ where: { id: guestId } });
  await tx.alias.create({ data: { guestId, playerId: accountId } });
  await refreshBestsOf(tx, accountId);
}
