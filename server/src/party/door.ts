import type { PartyState } from '#shared/protocol/party-state.ts';
import type { PartyRecord } from '../store/parties.ts';
import type { Roster } from './roster.ts';
import type { PartyServices } from './services.ts';

export const KICKED = 'The host has removed you from this party.';

/** The oldest kick is forgotten first. */
const MOST_KICKS = 200;

/** Who may come in. It is the part of a party that is stored, and so outlives the room. */
export class Door {
  private record: PartyRecord;
  private writing = Promise.resolve();
  private readonly state: PartyState;
  private readonly roster: Roster;
  private readonly services: PartyServices;

  constructor(record: PartyRecord, state: PartyState, roster: Roster, services: PartyServices) {
    this.record = record;
    this.state = state;
    this.roster = roster;
    this.services = services;
  }

  /** Why this player cannot come in, or null if they can. */
  refusalFor(playerId: string): string | null {
    const { kicked, regulars, isLocked } = this.record;
    if (kicked.includes(playerId)) return KICKED;
    if (this.roster.find(playerId)) return null;
    if (isLocked && !regulars.includes(playerId)) return 'The host has locked this party.';
    return this.roster.isFull ? 'This party is full.' : null;
  }

  /** Those who are inside may still go out and come back. */
  lock(isLocked: boolean): void {
    this.state.isLocked = isLocked;
    this.store({ isLocked, regulars: isLocked ? this.roster.people.map(({ id }) => id) : [] });
  }

  bar(playerId: string): void {
    this.store({ kicked: [...this.record.kicked, playerId].slice(-MOST_KICKS) });
  }

  rememberHostAndGame(): void {
    const { hostId, game } = this.state;
    if (hostId !== this.record.hostId || game !== this.record.game) this.store({ hostId, game });
  }

  /** One write at a time, and only of the newest record. The party goes on whether or not it succeeds. */
  private store(changes: Partial<PartyRecord>): void {
    const { store, log } = this.services;
    const record = { ...this.record, ...changes };
    this.record = record;
    this.writing = this.writing
      .then(() => (record === this.record ? store.parties.update(record) : undefined))
      .catch((err) => log.warn({ err }, 'A change to a party was not stored.'));
  }
}
