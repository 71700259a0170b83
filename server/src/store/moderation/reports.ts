// A report is open for as long as its row exists. An admin's action on its subject, or a dismissal, deletes it.
import type { ReportedItem, ReportQueue, ReportRequest, ReportSubject } from '#shared/protocol/reports.ts';
import type { Report } from '../../generated/client.ts';
import { orNotFound, StatusRefusal } from '../../refusals.ts';
import { listRuns } from '../boards/entries.ts';
import type { Db, Tx } from '../database/database.ts';
import { lockEach, lockOutModeration } from '../database/locks.ts';
import { toPlayer, toSelf } from '../players/players.ts';

/** Reports have limits of their own and no share in the storage budgets, so that a full arcade still takes them. */
const MOST_OPEN = { byPlayer: 20, byAddress: 200 } as const;
const SHOWN = { subjects: 30, reportsEach: 5 } as const;

type SubjectColumns = Pick<Report, 'playerId' | 'levelId' | 'runId'>;

/** A banned player's reports wait out of sight, like all else of theirs. */
const HEARD = { reporter: { isBanned: false } } as const;

function columnsOf({ kind, id }: ReportSubject): SubjectColumns {
  return {
    playerId: kind === 'name' ? id : null,
    levelId: kind === 'level' ? id : null,
    runId: kind === 'run' ? id : null,
  };
}

/** Its name for the log, or null if there is no such thing. */
async function describeSubject(tx: Tx, { kind, id }: ReportSubject): Promise<string | null> {
  if (kind === 'run') return (await tx.run.count({ where: { id } })) > 0 ? `run ${id}` : null;
  const row = await (kind === 'name'
    ? tx.player.findUnique({ where: { id } })
    : tx.publishedLevel.findUnique({ where: { id } }));
  return row && `${kind} ${row.name}`;
}

async function loadSubject(tx: Tx, { playerId, levelId, runId }: SubjectColumns) {
  if (playerId !== null) {
    const player = toSelf(await tx.player.findUniqueOrThrow({ where: { id: playerId } }));
    return { subject: { kind: 'name', id: playerId }, player } as const;
  }
  if (levelId !== null) {
    const level = await tx.publishedLevel.findUniqueOrThrow({ where: { id: levelId }, include: { author: true } });
    return {
      subject: { kind: 'level', id: levelId },
      level: { ...level, author: level.author && toPlayer(level.author) },
    } as const;
  }
  const id = runId ?? 0;
  return { subject: { kind: 'run', id }, run: (await listRuns(tx, { id }, { limit: 1 })).runs[0] } as const;
}

async function loadItem(tx: Tx, columns: SubjectColumns, count: number): Promise<ReportedItem> {
  const rows = await tx.report.findMany({
    where: { ...columns, ...HEARD },
    include: { reporter: true },
    orderBy: { id: 'asc' },
    take: SHOWN.reportsEach,
  });
  const reports = rows.map(({ reporter, reason, createdAt }) => ({
    reporter: toPlayer(reporter),
    reason,
    at: createdAt.toISOString(),
  }));
  return { ...(await loadSubject(tx, columns)), count, reports };
}

export async function closeReports(tx: Tx, subjects: ReportSubject[]): Promise<void> {
  await tx.report.deleteMany({ where: { OR: subjects.map(columnsOf) } });
}

/** Answers with the subject's name for the log. */
export async function dismissReports(tx: Tx, subject: ReportSubject): Promise<string> {
  const { count } = await tx.report.deleteMany({ where: columnsOf(subject) });
  return orNotFound(count > 0 ? await describeSubject(tx, subject) : null, 'open report of that');
}

export function createReports(db: Db) {
  return {
    /** A player's second report of one subject replaces their first. */
    add(reporterId: string, addressKey: number, { subject, reason }: ReportRequest): Promise<void> {
      return db.$transaction(async (tx) => {
        await lockOutModeration(tx);
        await lockEach(tx, [reporterId]);
        orNotFound(await describeSubject(tx, subject), `such ${subject.kind} to report`);
        const key = { reporterId, ...columnsOf(subject) };
        if ((await tx.report.updateMany({ where: key, data: { reason } })).count > 0) return;
        if (
          (await tx.report.count({ where: { reporterId } })) >= MOST_OPEN.byPlayer ||
          (await tx.report.count({ where: { addressKey, ...HEARD } })) >= MOST_OPEN.byAddress
        ) {
          throw new StatusRefusal(409, 'Many reports of yours are waiting: an admin must deal with those first.');
        }
        await tx.report.create({ data: { ...key, addressKey, reason, createdAt: new Date() } });
      });
    },

    async queue(): Promise<ReportQueue> {
      const groups = await db.report.groupBy({
        by: ['playerId', 'levelId', 'runId'],
        where: HEARD,
        _count: true,
        orderBy: { _min: { id: 'asc' } },
      });
      const head = groups.slice(0, SHOWN.subjects);
      const items = await Promise.all(head.map(({ _count, ...columns }) => loadItem(db, columns, _count)));
      return { items, total: groups.length };
    },
  };
}
