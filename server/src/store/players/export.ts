// A player's export is written piece by piece as it is sent, so that it holds one file or one page of rows at a time.
import type { Db } from '../database/database.ts';
import { partiesOf } from '../history/personal.ts';
import { inflateLevel } from '../levels/contents.ts';
import { exportPersonalItems } from './personal-items.ts';

const ROWS_A_PAGE = 200;
const OWN = { omit: { playerId: true } } as const;

type Pieces = AsyncGenerator<string | Uint8Array>;

/** The JSON of an object, with more fields whose values are already JSON. `fields` is not empty. */
async function* jsonObject(fields: object, more: Record<string, Pieces | (string | Uint8Array)[]>): Pieces {
  yield JSON.stringify(fields).slice(0, -1);
  for (const [name, pieces] of Object.entries(more)) {
    yield `,"${name}":`;
    yield* pieces;
  }
  yield '}';
}

/** The JSON of an array. An item is a value, or the pieces of its JSON. */
async function* jsonArray(items: AsyncIterable<object | Pieces>): Pieces {
  let separator = '';
  yield '[';
  for await (const item of items) {
    yield separator;
    yield* Symbol.asyncIterator in item ? item : [JSON.stringify(item)];
    separator = ',';
  }
  yield ']';
}

/** `readPage` gets the last row of the page before. */
async function* everyRow<Row>(readPage: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row> {
  for (let page = await readPage(undefined); page.length > 0; page = await readPage(page.at(-1))) yield* page;
}

/** A player who has merged can have two seats in a match, which is listed once, with the better. */
async function* matchesOf(db: Db, playerId: string) {
  const readPage = (last?: { matchId: string }) =>
    db.seat.findMany({
      where: { playerId, matchId: { gt: last?.matchId } },
      omit: { playerId: true, bout: true },
      include: { match: { omit: { struckSeats: true } } },
      orderBy: [{ matchId: 'asc' }, { place: 'asc' }],
      take: ROWS_A_PAGE,
    });
  let lastListed = '';
  for await (const { match, matchId, ...seat } of everyRow(readPage)) {
    if (matchId !== lastListed) yield { ...match, ...seat };
    lastListed = matchId;
  }
}

function runsOf(db: Db, playerId: string) {
  return everyRow((last?: { id: number }) =>
    db.run.findMany({
      where: { runners: { some: { playerId } }, id: { gt: last?.id } },
      omit: { sortKey: true, periods: true },
      orderBy: { id: 'asc' },
      take: ROWS_A_PAGE,
    }),
  );
}

function awardsOf(db: Db, playerId: string) {
  return everyRow((last?: { matchId: string; key: string }) =>
    db.award.findMany({
      where: {
        playerId,
        ...(last && { OR: [{ matchId: { gt: last.matchId } }, { matchId: last.matchId, key: { gt: last.key } }] }),
      },
      omit: { playerId: true, sortKey: true },
      orderBy: [{ matchId: 'asc' }, { key: 'asc' }],
      take: ROWS_A_PAGE,
    }),
  );
}

async function* savesOf(db: Db, playerId: string) {
  for (const key of await db.save.findMany({ where: { playerId }, select: { game: true, name: true } })) {
    const save = await db.save.findFirst({ where: { playerId, ...key }, ...OWN });
    if (save) yield { ...save, data: Buffer.from(save.data).toString('base64') };
  }
}

async function* revisionsOf(db: Db, levelId: string) {
  const revisions = await db.levelRevision.findMany({ where: { levelId }, orderBy: { number: 'asc' } });
  for (const { number, createdAt, contentHash } of revisions) {
    yield jsonObject({ number, createdAt }, { content: [await inflateLevel(db, contentHash)] });
  }
}

async function* levelsOf(db: Db, authorId: string) {
  for (const level of await db.publishedLevel.findMany({ where: { authorId }, omit: { nameKey: true } })) {
    yield jsonObject(level, { revisions: jsonArray(revisionsOf(db, level.id)) });
  }
}

/** The JSON of all that is kept about a player but the hashes of their secrets. A match's id is also its replay's. */
export async function* exportPlayer(db: Db, id: string): Pieces {
  const { answers, reportsBy, ...player } = await db.player.findUniqueOrThrow({
    where: { id },
    omit: { passwordHash: true, nameKey: true, lookKey: true, accountKey: true },
    include: {
      ratings: OWN,
      progress: OWN,
      dailyTries: OWN,
      challenges: { omit: { senderId: true } },
      answers: OWN,
      invites: { select: { createdAt: true, isRevoked: true, timesUsed: true } },
      reportsBy: { omit: { reporterId: true } },
    },
  });
  yield* jsonObject(
    { version: 1, ...player, reports: reportsBy, challengeAnswers: answers },
    {
      matches: jsonArray(matchesOf(db, id)),
      runs: jsonArray(runsOf(db, id)),
      parties: jsonArray(partiesOf(db, id)),
      awards: jsonArray(awardsOf(db, id)),
      saves: jsonArray(savesOf(db, id)),
      items: jsonArray(exportPersonalItems(db, id)),
      levels: jsonArray(levelsOf(db, id)),
    },
  );
}
