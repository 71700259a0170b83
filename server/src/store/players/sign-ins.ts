import type { Db } from '../database/database.ts';

/** A player as something that outlasts a request, such as a party, last knew them. */
export interface HeldSignIn {
  playerId: string;
  name: string;
  outfit: string;
  /** It is null if no device of theirs is connected. */
  tokenHash: string | null;
}

export interface SignInChange {
  /** Who they are now: an account, for a guest who has merged with one. It is null if they have been deleted. */
  player: { id: string; name: string; outfit: string; isBanned: boolean } | null;
  isSignedIn: boolean;
}

interface Row {
  position: number;
  id: string | null;
  name: string;
  outfit: string;
  isBanned: boolean;
  isSignedIn: boolean;
}

export function createSignIns(db: Db) {
  return {
    /** The ids that a player had as guests, before they merged with this account. */
    async formerIdsOf(playerId: string): Promise<string[]> {
      return (await db.alias.findMany({ where: { playerId } })).map(({ guestId }) => guestId);
    },

    /** Those that are no longer so. The database does the comparing, so thousands that are unchanged cost little here. */
    async findChanges<Held extends HeldSignIn>(held: readonly Held[]) {
      const sent = JSON.stringify(
        held.map(({ playerId, name, outfit, tokenHash }, position) => ({
          position,
          playerId,
          name,
          outfit,
          tokenHash,
        })),
      );
      const rows = await db.$queryRaw<Row[]>`
        SELECT held.position, player.id, player.name, player.outfit, player."isBanned",
          session."tokenHash" IS NOT NULL AS "isSignedIn"
        FROM json_to_recordset(${sent}::text::json)
          AS held(position int, "playerId" text, name text, outfit text, "tokenHash" text)
        LEFT JOIN "Alias" alias ON alias."guestId" = held."playerId"
        LEFT JOIN "Player" player ON player.id = coalesce(alias."playerId", held."playerId")
        LEFT JOIN "Session" session ON session."tokenHash" = held."tokenHash" AND session."playerId" = held."playerId"
        WHERE player.id IS DISTINCT FROM held."playerId" OR player."isBanned" OR player.name <> held.name
          OR player.outfit <> held.outfit OR session."tokenHash" IS DISTINCT FROM held."tokenHash"`;
      return rows.map(({ position, id, name, outfit, isBanned, isSignedIn }) => {
        const change: SignInChange = { player: id === null ? null : { id, name, outfit, isBanned }, isSignedIn };
        return { signIn: held[position] as Held, change };
      });
    },
  };
}
