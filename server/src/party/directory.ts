import { randomInt } from 'node:crypto';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { findById, select } from '#shared/engine/selection.ts';
import { type CustomLevel, withCustomLevels } from '#shared/engine/workshop.ts';
import type { Player } from '#shared/protocol/api.ts';
import type { OfferReceipt } from '#shared/protocol/levels.ts';
import { MAX_PLAYERS, PARTY_CODE_LENGTH } from '#shared/protocol/limits.ts';
import type { Admission, OpenParty } from '#shared/protocol/parties-api.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import { StatusRefusal } from '../refusals.ts';
import type { Opener } from './opener.ts';
import type { Opening } from './party.ts';
import { type Listing, type PartyRoom, ROOM_NAME } from './party-room.ts';
import type { PartyServices } from './services.ts';
import { wishesFor } from './shelf.ts';

/** No vowels, so that no code is a word, and nothing that is read or heard as something else. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRTVWXZ234679';

/** Makes parties, finds their rooms and reserves seats in them. Colyseus's own matchmaking routes are never served. */
export class Directory {
  private readonly services: PartyServices;
  private readonly opener: Opener;

  constructor(services: PartyServices, opener: Opener) {
    this.services = services;
    this.opener = opener;
  }

  /** Answers with the code. */
  async create(host: Player, opening: Required<Pick<Opening, 'wishes'>> & Omit<Opening, 'record'>): Promise<string> {
    const { games, store } = this.services;
    const plain = findById(games, opening.wishes.game, 'game');
    const { game } = select(
      withCustomLevels(plain, opening.custom?.game === plain.id ? [opening.custom] : []),
      opening.wishes,
    );
    const record = { code: '', hostId: host.id, game, isLocked: false, kicked: [], regulars: [] };
    await this.opener.open(async () => {
      do record.code = randomCode();
      while (!(await store.parties.create(record)));
      return { ...opening, record };
    });
    return record.code;
  }

  /** Brings a level to the party with this code or, if that has ended or will not have it, to a new one. */
  async offer(player: Player, custom: CustomLevel, code?: string): Promise<Omit<OfferReceipt, 'link' | 'levelId'>> {
    const isOpen = code !== undefined && (await matchMaker.getRoomById(code));
    const receipt = isOpen && (await matchMaker.remoteRoomCall<PartyRoom, 'offer'>(code, 'offer', [player, custom]));
    if (receipt) return { ...receipt, code };
    const wishes = wishesFor(this.services.games, custom);
    return { code: await this.create(player, { wishes, custom }), isPicked: true, isPresent: false };
  }

  /** The fullest open party with a place free, or else a new one. */
  async quickPlay(player: Player, gameId: string): Promise<string> {
    const game = findById(this.services.games, gameId, 'game').id;
    const candidates = (await this.list()).filter((party) => party.game === game && party.players < MAX_PLAYERS);
    for (const { code } of candidates) {
      // A room that has just closed is no reason to fail.
      if ((await refusalFor(code, player).catch(() => 'Closed.')) === null) return code;
    }
    return this.create(player, { wishes: { game }, isQuickPlay: true });
  }

  /** Those between rounds first, and then the fullest. */
  async list(): Promise<OpenParty[]> {
    const rooms = await matchMaker.query({ name: ROOM_NAME });
    return rooms
      .flatMap(({ metadata }) => (metadata as Listing | undefined)?.open ?? [])
      .sort((a, b) => Number(a.isPlaying) - Number(b.isPlaying) || b.players - a.players);
  }

  async admit(code: string, player: Player): Promise<Admission['reservation']> {
    const room = (await matchMaker.getRoomById(code)) ?? (await this.reopen(code));
    const refusal = await refusalFor(code, player).catch(refuseForNow);
    if (refusal) throw new StatusRefusal(403, refusal);
    return matchMaker.reserveSeatFor(room, {}, { id: player.id, name: player.name }).catch(refuseForNow);
  }

  async close(code: string, reason: string): Promise<void> {
    if (!(await matchMaker.getRoomById(code))) return;
    await matchMaker.remoteRoomCall<PartyRoom>(code, 'close', [Dismissal.Refused, reason]);
  }

  /** From every party that they are in. A room may close meanwhile, and that is no failure. */
  async eject(playerId: string, reason: string): Promise<void> {
    const rooms = await matchMaker.query({ name: ROOM_NAME });
    await Promise.allSettled(
      rooms.map(({ roomId }) => matchMaker.remoteRoomCall<PartyRoom>(roomId, 'eject', [playerId, reason])),
    );
  }

  private async reopen(code: string): Promise<IRoomCache> {
    const record = await this.services.store.parties.open(code);
    if (!record) throw new StatusRefusal(404, 'There is no party with that code. It may have ended.');
    return this.opener.open(async () => ({ record }));
  }
}

function randomCode(): string {
  return Array.from({ length: PARTY_CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

function refusalFor(code: string, { id }: Player): Promise<string | null> {
  return matchMaker.remoteRoomCall<PartyRoom>(code, 'refusalFor', [id]);
}

/** The room has just closed, or its process has died and still has its lease. Either passes. */
function refuseForNow(): never {
  throw new StatusRefusal(503, 'The party is not answering; try again soon.');
}
