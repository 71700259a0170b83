import { isDeepStrictEqual } from 'node:util';
import { type Client, ClientState, Room, SchemaSerializer } from '@colyseus/core';
import type { Player } from '#shared/protocol/api.ts';
import type { OpenParty } from '#shared/protocol/parties-api.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import type { PartyState } from '#shared/protocol/party-state.ts';
import { Connection } from './connection.ts';
import { type Member, notePing } from './member.ts';
import { type Opening, Party } from './party.ts';
import type { PartyServices } from './services.ts';

export const ROOM_NAME = 'party';

/** Colyseus queues everything for a client that has not finished its handshake, so that cannot take long. */
const HANDSHAKE_WITHIN_MS = 10_000;
/** The pulse sends the patches. Colyseus runs a timer of its own regardless, at 60 Hz if it is given no rate. */
const IDLE_PATCH_RATE_MS = 60_000;

export interface Listing {
  open: OpenParty | null;
}

export interface RoomSurroundings {
  services: PartyServices;
  /** Every open room of this process, for the pulse. */
  rooms: Set<PartyRoom>;
}

interface Guest {
  connection: Connection;
  member: Member;
}

/** Asking it whether the lobby has changed costs far less than having Colyseus find that there is no patch to send. */
class LobbySerializer extends SchemaSerializer<PartyState> {
  get hasChanges(): boolean {
    return this.encoder.hasChanges;
  }
}

/** The one Colyseus room type: it joins a `Party` to its sockets. */
export abstract class PartyRoom extends Room<{ state: PartyState; metadata: Listing }> {
  override autoDispose = false;
  override patchRate = IDLE_PATCH_RATE_MS;
  /** Colyseus makes rooms with no arguments, so a subclass supplies this. */
  protected abstract readonly surroundings: RoomSurroundings;
  private party!: Party;
  private readonly guests = new Map<Client, Guest>();
  private readonly lobby = new LobbySerializer();

  /** The code is the room's id, and Colyseus lets only one room have an id, so a party is never open twice. */
  override onCreate(opening: Opening): void {
    this.roomId = opening.record.code;
    this.party = new Party(opening, this.surroundings.services);
    this.state = this.party.state;
    this.metadata = { open: null };
    this.surroundings.rooms.add(this);
  }

  /** Colyseus offers a plain one when the state is set. */
  override setSerializer(): void {
    super.setSerializer(this.lobby);
  }

  override onJoin(client: Client, _options: unknown, player: Player): void {
    const { party } = this;
    const connection = new Connection(client, {
      onInputs: (inputs) => member && party.receive(member, inputs),
      onPing(roundTripMs) {
        const now = party.services.now();
        if (member) notePing(member, roundTripMs, now);
        return now;
      },
      onCommand: (command) => member && party.obey(member, command).catch((error) => this.onUncaughtException(error)),
      onDismiss: () => this.onLeave(client),
    });
    const member: Member | null = party.connect(player, connection);
    if (!member) return;
    this.guests.set(client, { connection, member });
    setTimeout(() => {
      if (client.state === ClientState.JOINING) connection.dismiss(Dismissal.TooSlow, 'Joining took too long.');
    }, HANDSHAKE_WITHIN_MS).unref();
  }

  override onLeave(client: Client): void {
    const guest = this.guests.get(client);
    this.guests.delete(client);
    if (guest) this.party.disconnect(guest.member, guest.connection);
  }

  override onDispose(): void {
    this.surroundings.rooms.delete(this);
  }

  override onUncaughtException(err: unknown): void {
    this.surroundings.services.log.error({ err, party: this.roomId }, 'A party threw.');
  }

  /** Called through the matchmaker, perhaps from another process. */
  refusalFor(playerId: string): string | null {
    return this.party.door.refusalFor(playerId);
  }

  /** Called through the matchmaker, with a level from the editor or from a level's page. */
  offer(...offer: Parameters<Party['offer']>): ReturnType<Party['offer']> {
    return this.party.offer(...offer);
  }

  /** Called through the matchmaker, for a player who was banned. */
  eject(playerId: string, reason: string): void {
    const { roster } = this.party;
    const member = roster.find(playerId);
    if (!member) return;
    roster.remove(member);
    member.link?.dismiss(Dismissal.Refused, reason);
  }

  step(): void {
    const { party } = this;
    const canInputsWait = party.rounds.round?.isTicking ?? false;
    for (const { connection } of this.guests.values()) {
      connection.readInputs();
      connection.canInputsWait = canInputsWait;
    }
    party.pulse();
  }

  /** Sends what `step` has made. */
  flush(): void {
    const { guests } = this;
    for (const { connection } of guests.values()) connection.flush();
    if (this.lobby.hasChanges && this.broadcastPatch()) this.relist();
    if (guests.size === 0 && this.party.isDeserted) this.close(Dismissal.Restarting, 'The party has gone quiet.');
  }

  /** Settles once every result is safe. */
  async close(dismissal: Dismissal, reason: string): Promise<void> {
    this.surroundings.rooms.delete(this);
    try {
      await Promise.all([this.party.close(dismissal, reason), this.disconnect(dismissal)]);
    } catch (error) {
      this.onUncaughtException(error);
    }
  }

  private relist(): void {
    const open = this.party.listing;
    if (!isDeepStrictEqual(open, this.metadata.open))
      this.setMetadata({ open }).catch((error) => this.onUncaughtException(error));
  }
}
