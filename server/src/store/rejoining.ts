// Every read on the way from a player's cookie back into their party, so that none waits for long work in the
// embedded database. A new read on that way belongs here, and tests/system/long-work.test.ts fails without it.
import type { Database, Tx } from './database/database.ts';
import { CHANGES_CHANNEL, EVERYTHING } from './database/embedded.ts';
import { createReadMemory } from './database/remembered-reads.ts';
import type { createInvites } from './invites.ts';
import type { createPlayers } from './players/players.ts';
import type { createSignIns } from './players/sign-ins.ts';

/** `subject` is the column whose value is reported. */
const WATCHED = [
  { table: 'Player', subject: 'id', events: 'UPDATE OR DELETE' },
  { table: 'Session', subject: 'playerId', events: 'UPDATE OR DELETE' },
  { table: 'Alias', subject: 'playerId', events: 'INSERT OR UPDATE OR DELETE' },
  { table: 'InviteLink', subject: 'id', events: 'UPDATE OF "isRevoked", "playerId", "parentId" OR DELETE' },
];

const REPORT_CHANGE = `
  CREATE OR REPLACE FUNCTION report_change() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM pg_notify('${CHANGES_CHANNEL}', version ->> TG_ARGV[0])
    FROM unnest(ARRAY[to_jsonb(OLD), to_jsonb(NEW)]) AS version WHERE version ->> TG_ARGV[0] IS NOT NULL;
    RETURN NULL;
  END $$`;

/** For the embedded database, at each start and after a restore, which replaces every row. */
export async function watchRejoinTables(tx: Tx): Promise<void> {
  await tx.$executeRawUnsafe(REPORT_CHANGE);
  for (const { table, subject, events } of WATCHED) {
    await tx.$executeRawUnsafe(`CREATE OR REPLACE TRIGGER report_change AFTER ${events} ON "${table}"
      FOR EACH ROW EXECUTE FUNCTION report_change('${subject}')`);
  }
  await tx.$executeRawUnsafe(`NOTIFY ${CHANGES_CHANNEL}, '${EVERYTHING}'`);
}

interface RejoinStores {
  players: ReturnType<typeof createPlayers>;
  signIns: ReturnType<typeof createSignIns>;
  invites: ReturnType<typeof createInvites>;
}

export function withPromptRejoins(database: Database, stores: RejoinStores): RejoinStores {
  if (!database.isEmbedded) return stores;
  const { players, signIns, invites } = stores;
  const remember = createReadMemory(database);
  return {
    players: {
      ...players,
      findByToken: remember(players.findByToken, { subjectOf: (player) => player?.id }),
      // A session lasts over a year, and can as well be renewed at the player's next visit.
      renewSession: async (token) => !database.isBusy() && players.renewSession(token),
    },
    signIns: { ...signIns, formerIdsOf: remember(signIns.formerIdsOf, { subjectOf: (_, [playerId]) => playerId }) },
    invites: {
      ...invites,
      secret: remember(invites.secret, { subjectOf: () => EVERYTHING }),
      find: remember(invites.find, { subjectOf: (link) => link?.id }),
      currentOf: remember(invites.currentOf, { subjectOf: (linkId) => linkId, mayWrite: true }),
    },
  };
}
