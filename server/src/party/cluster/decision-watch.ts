import { matchMaker } from '@colyseus/core';
import type { Store } from '../../store/store.ts';
import { applyChange, signInsOf } from '../lobby/identity.ts';
import { unlistByOrder } from '../lobby/listing.ts';
import type { PartyRoom } from '../transport/party-room.ts';

const CHANNEL = 'players-changed';
/** This catches what no route announces: the command line, a restore, and a seat that was reserved just before. */
const CHECK_EVERY_MS = 3000;

export interface DecisionWatch {
  /** Call it after anything that may have signed out, renamed, merged, banned or deleted a player, or changed the policy. */
  announce(): Promise<void>;
  stop(): void;
}

async function enforcePolicy(rooms: ReadonlySet<PartyRoom>, store: Pick<Store, 'policy'>): Promise<void> {
  if ((await store.policy.read()).listedParties) return;
  for (const room of [...rooms].filter(({ party }) => party.isPublic)) {
    unlistByOrder(room.party);
    room.tendSoon();
  }
}

/** Holds this process's parties, and everyone in them, to what the database says of them now, whatever changed it. */
export async function watchDecisions(
  rooms: ReadonlySet<PartyRoom>,
  store: Pick<Store, 'signIns' | 'policy'>,
): Promise<DecisionWatch> {
  const { presence, processId } = matchMaker;
  let checksRunning = 0;
  async function check(): Promise<void> {
    const held = [...rooms].flatMap((room) => signInsOf(room.party).map((signIn) => ({ ...signIn, room })));
    if (rooms.size === 0) return;
    checksRunning++;
    // While the database is down nothing in it changes, and people play on.
    const changes = held.length > 0 ? await store.signIns.findChanges(held).catch(() => []) : [];
    await enforcePolicy(rooms, store).catch(() => {});
    checksRunning--;
    for (const { signIn, change } of changes) {
      applyChange(signIn.room.party, signIn, change);
      signIn.room.tendSoon();
    }
  }

  const hear = (from: string) => from !== processId && check();
  await presence.subscribe(CHANNEL, hear);
  const timer = setInterval(() => checksRunning === 0 && check(), CHECK_EVERY_MS);
  return {
    announce() {
      presence.publish(CHANNEL, processId);
      return check();
    },
    stop() {
      clearInterval(timer);
      presence.unsubscribe(CHANNEL, hear);
    },
  };
}
