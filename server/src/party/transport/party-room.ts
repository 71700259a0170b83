import { isDeepStrictEqual } from 'node:util';
import { type Client, Room } from '@colyseus/core';
import type { CustomLevel } from '#shared/engine/workshop.ts';
import { Dismissal, ToServer } from '#shared/protocol/party-link.ts';
import { PartyState } from '#shared/protocol/party-state.ts';
import { refusalFor } from '../lobby/admission.ts';
import { describeListing, describeLobby, type Listing } from '../lobby/describe.ts';
import {
  type Arrival,
  closeParty,
  connect,
  createParty,
  disconnect,
  isDeserted,
  type Opening,
  obey,
  offerLevel,
  standingOf,
  tend,
} from '../lobby/party.ts';
import { type Identity, type Member, type Party, type PartyServices, phaseOf } from '../lobby/state.ts';
import { Connection } from './connection.ts';
import { copyLobby } from './copy-lobby.ts';
import type { Pacing } from './pacing.ts';

export const ROOM_NAME = 'party';

/** The lobby's own time-outs are looked at four times a second, and less often as load slows the pulse. */
const TEND_EVERY_PULSES = 15;
/** The pulse sends the patches. Colyseus runs a timer of its own regardless, at 60 Hz if it is given no rate. */
const IDLE_PATCH_RATE_MS = 60_000;

/** Whose request opened a room. It counts against their budgets for as long as it is open. */
export interface Founder {
  playerId: string;
  address: string;
}

export interface RoomOpening extends Opening {
  founder: Founder;
}

export interface RoomMetadata {
  listing: Listing | null;
}

/** What a reserved seat is for. */
export interface SeatRequest extends Arrival {
  player: Identity;
  tokenHash: string;
}

export interface RoomSurroundings {
  services: PartyServices;
  pacing: Pacing;
  /** Every open room of this process, oldest first. */
  rooms: Set<PartyRoom>;
}

/** The one Colyseus room type: it joins a party to its sockets and to the pulse. */
export abstract class PartyRoom extends Room<{ state: PartyState; metadata: RoomMetadata }> {
  override autoDispose = false;
  override patchRate = IDLE_PATCH_RATE_MS;
  party!: Party;
  founder!: Founder;
  /** Colyseus makes rooms with no arguments, so a subclass supplies this. */
  protected abstract readonly surroundings: RoomSurroundings;
  private readonly guests = new Map<Client, { connection: Connection; member: Member }>();
  private tendAt = 0;
  private hasCopied = false;

  /** The code is the room's id, and Colyseus lets only one room have an id, so a party is never open twice. */
  override onCreate({ founder, ...opening }: RoomOpening): void {
    this.roomId = opening.record.code;
    this.founder = founder;
    this.party = createParty(opening, this.surroundings.services);
    this.state = new PartyState();
    copyLobby(describeLobby(this.party), this.state);
    this.metadata = { listing: describeListing(this.party) };
    this.onMessageBytes(ToServer.Inputs, (client, bytes) => this.guests.get(client)?.connection.hearInputs(bytes));
    this.onMessageBytes(ToServer.Ping, (client, bytes) => this.guests.get(client)?.connection.hearPing(bytes));
    this.onMessageBytes(ToServer.Command, (client, bytes) => this.hearCommand(client, bytes));
    this.surroundings.rooms.add(this);
  }

  override onJoin(client: Client, _options: unknown, { player, tokenHash, ...arrival }: SeatRequest): void {
    const connection = new Connection(client, tokenHash, this.surroundings.pacing, this.party.services.now);
    const member = connect(this.party, player, connection, arrival);
    if (!member) return;
    this.guests.set(client, { connection, member });
    connection.dismissed.then(() => this.onLeave(client));
    this.tendSoon();
  }

  override onLeave(client: Client): void {
    const guest = this.guests.get(client);
    this.guests.delete(client);
    if (guest) disconnect(this.party, guest.member, guest.connection);
    this.tendSoon();
  }

  override onDispose(): void {
    this.surroundings.rooms.delete(this);
  }

  override onUncaughtException(err: unknown): void {
    this.surroundings.services.log.error({ err, party: this.roomId }, 'A party threw.');
  }

  /** It is called through the matchmaker, perhaps from another process. */
  refusalFor(player: Identity | null): string | null {
    return refusalFor(this.party, player);
  }

  /** It is called through the matchmaker, before a page offers to bring a level here. */
  standingOf(player: Identity): ReturnType<typeof standingOf> {
    return standingOf(this.party, player);
  }

  /** It is called through the matchmaker, with a level from the editor or from a level's page. */
  offer(player: Identity, custom: CustomLevel): ReturnType<typeof offerLevel> {
    this.tendSoon();
    return offerLevel(this.party, player, custom);
  }

  /** It is called through the matchmaker, for the home pages of the party's members. */
  whoIsHere(): string[] {
    return this.party.members.filter(({ link, isBigScreen }) => link && !isBigScreen).map(({ name }) => name);
  }

  /** Has the next pulse tend the lobby and send what has changed in it. */
  tendSoon(): void {
    this.tendAt = 0;
  }

  step(): void {
    const { party } = this;
    party.round?.pulse();
    const now = party.services.now();
    if (now < this.tendAt && phaseOf(party) === this.state.phase) return;
    this.tendAt = now + TEND_EVERY_PULSES * this.surroundings.pacing.pulseMs;
    tend(party);
    copyLobby(describeLobby(party), this.state);
    this.hasCopied = true;
  }

  /** Sends what `step` has made. */
  flush(): void {
    for (const { connection } of this.guests.values()) connection.flush();
    if (!this.hasCopied) return;
    this.hasCopied = false;
    this.broadcastPatch();
    this.relist();
    if (isDeserted(this.party)) this.close(Dismissal.Restarting, 'The party has gone quiet.');
  }

  /** Settles once every result is safe. */
  async close(dismissal: Dismissal, reason: string): Promise<void> {
    this.surroundings.rooms.delete(this);
    try {
      await Promise.all([closeParty(this.party, dismissal, reason), this.disconnect(dismissal)]);
    } catch (error) {
      this.onUncaughtException(error);
    }
  }

  private async hearCommand(client: Client, bytes: Buffer): Promise<void> {
    const guest = this.guests.get(client);
    const command = guest?.connection.readCommand(bytes);
    if (guest && command) await obey(this.party, guest.member, command);
    this.tendSoon();
  }

  private relist(): void {
    const listing = describeListing(this.party);
    if (isDeepStrictEqual(listing, this.metadata.listing)) return;
    this.setMetadata({ listing }).catch((error) => this.onUncaughtException(error));
  }
}
