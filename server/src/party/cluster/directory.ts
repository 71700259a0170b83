import { randomInt } from 'node:crypto';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { findById, select } from '#shared/engine/selection.ts';
import type { CustomLevel } from '#shared/engine/workshop.ts';
import type { OfferReceipt, PartyStanding } from '#shared/protocol/levels.ts';
import { MAX_LISTED_PARTIES, PARTY_CODE_LENGTH } from '#shared/protocol/limits.ts';
import type { Admission, OpenParty } from '#shared/protocol/parties-api.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import { StatusRefusal } from '../../refusals.ts';
import { LOCKED } from '../lobby/admission.ts';
import { gameWithLevels, wishesFor } from '../lobby/custom-levels.ts';
import { compareListings, type Listing } from '../lobby/describe.ts';
import type { Opening } from '../lobby/party.ts';
import type { Identity, PartyServices } from '../lobby/state.ts';
import type { PartyRoom, SeatRequest } from '../transport/party-room.ts';
import type { Cluster } from './cluster.ts';
import type { PartyAllocator } from './party-allocator.ts';

/** There are no vowels, so that no code is a word, and nothing that is read or heard as something else. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRTVWXZ234679';
/** Quick play asks at most this many parties whether they would have the player. */
const MOST_CANDIDATES = 8;

/** A signed-in player, and the address that their request came from. */
export interface Caller {
  player: Identity;
  address: string;
}

type NewOpening = Required<Pick<Opening, 'wishes'>> & Omit<Opening, 'record'>;

/** Makes parties, finds their rooms and reserves seats in them. Colyseus's own matchmaking routes are never served. */
export class Directory {
  private readonly services: PartyServices;
  private readonly rooms: ReadonlySet<PartyRoom>;
  private readonly allocator: PartyAllocator;
  private readonly cluster: Cluster | undefined;
  /** By game: the latest quick play that had found no party, once it is done. */
  private readonly quickPlayTurns = new Map<string, Promise<unknown>>();

  constructor(services: PartyServices, rooms: ReadonlySet<PartyRoom>, allocator: PartyAllocator, cluster?: Cluster) {
    this.services = services;
    this.rooms = rooms;
    this.allocator = allocator;
    this.cluster = cluster;
  }

  /** Answers with the code. */
  async create({ player, address }: Caller, opening: NewOpening): Promise<string> {
    const { games, store } = this.services;
    const { wishes, custom } = opening;
    const { game } = select(gameWithLevels({ games, customLevels: custom ? [custom] : [] }, wishes.game), wishes);
    const record = { code: '', hostId: player.id, game, isLocked: false, kicked: [], regulars: [], contest: null };
    await this.allocator.open({ playerId: player.id, address }, async () => {
      do record.code = randomCode();
      while (!(await store.parties.create(record)));
      return { ...opening, record };
    });
    return record.code;
  }

  /** Null if no room is open for the party, or it would take no level from this player. */
  async standingIn(code: string, { player }: Caller): Promise<PartyStanding['party']> {
    if (!(await matchMaker.getRoomById(code))) return null;
    const standing = await matchMaker.remoteRoomCall<PartyRoom, 'standingOf'>(code, 'standingOf', [player]);
    return standing && { ...standing, code };
  }

  /** Brings a level to the party with this code or, if that has ended or will not have it, to a new one. */
  async offer(caller: Caller, custom: CustomLevel, code?: string): Promise<Omit<OfferReceipt, 'link' | 'levelId'>> {
    const isOpen = code !== undefined && (await matchMaker.getRoomById(code));
    const offer = [caller.player, custom];
    const receipt = isOpen && (await matchMaker.remoteRoomCall<PartyRoom, 'offer'>(code, 'offer', offer));
    if (receipt) return { ...receipt, code };
    const wishes = wishesFor(this.services.games, custom);
    return { code: await this.create(caller, { wishes, custom }), isPicked: true, isPresent: false };
  }

  /** A listed party that can seat the player at once, or else a new one. */
  async quickPlay(caller: Caller, gameId: string): Promise<string> {
    const { id: game, modes } = findById(this.services.games, gameId, 'game');
    // Strangers get the same short round as a Cup does.
    const mode = modes.find(({ inCup }) => inCup === 'usual')?.id;
    await this.services.store.policy.require('listedParties');
    const asked = new Set<string>();
    const found = await this.findSeat(caller.player, game, asked);
    if (found) return found;
    // Those who find none take turns, so that two who press together are not given a party each.
    const findOrCreate = async () =>
      (await this.findSeat(caller.player, game, asked)) ??
      this.create(caller, { wishes: { game, mode }, quickPlayFor: caller.player.name });
    const inTurn = () => this.cluster?.withLock(`quick-play:${game}`, findOrCreate) ?? findOrCreate();
    const turn = (this.quickPlayTurns.get(game) ?? Promise.resolve()).then(inTurn, inTurn);
    this.quickPlayTurns.set(game, turn);
    return turn;
  }

  /** The most inviting of each game. */
  async list(): Promise<OpenParty[]> {
    const lists = await Promise.all(this.services.games.map(({ id }) => this.listed(id, MAX_LISTED_PARTIES)));
    return lists.flat().sort(compareListings);
  }

  /** The names of the people who are connected to a party, in any process. A room that does not answer has none. */
  async whoIsIn(code: string): Promise<string[]> {
    try {
      if (!(await matchMaker.getRoomById(code))) return [];
      return await matchMaker.remoteRoomCall<PartyRoom, 'whoIsHere'>(code, 'whoIsHere');
    } catch {
      return [];
    }
  }

  /** Throws what a visitor who gave a name would be told, and opens no room. */
  async requireOpenToStrangers(code: string): Promise<void> {
    const isOpen = await matchMaker.getRoomById(code);
    const record = isOpen ? null : ((await this.services.store.parties.find(code)) ?? refuseUnknownCode());
    const refusal = isOpen ? await refusalFor(code, null).catch(refuseForNow) : record?.isLocked && LOCKED;
    if (refusal) throw new StatusRefusal(403, refusal);
  }

  async admit(code: string, request: SeatRequest, address: string): Promise<Admission['reservation']> {
    const { player } = request;
    const room = (await matchMaker.getRoomById(code)) ?? (await this.reopen(code, { player, address }));
    const refusal = await refusalFor(code, player).catch(refuseForNow);
    if (refusal) throw new StatusRefusal(403, refusal);
    return matchMaker.reserveSeatFor(room, {}, request).catch(refuseForNow);
  }

  async close(code: string, reason: string): Promise<void> {
    if (!(await matchMaker.getRoomById(code))) return;
    await matchMaker.remoteRoomCall<PartyRoom>(code, 'close', [Dismissal.Refused, reason]);
  }

  private async listed(game: string, limit: number): Promise<Listing[]> {
    if (this.cluster) return this.cluster.directory.listed(game, limit);
    const listings = [...this.rooms].flatMap(({ metadata }) => metadata.listing ?? []);
    return listings
      .filter((listing) => listing.game === game)
      .sort(compareListings)
      .slice(0, limit);
  }

  /** Adds to `asked` the parties that it asks, and asks none of those again. */
  private async findSeat(player: Identity, game: string, asked: Set<string>): Promise<string | null> {
    const listings = await this.listed(game, MOST_CANDIDATES);
    const codes = listings.filter(({ code, hasSeatNow }) => hasSeatNow && !asked.has(code)).map(({ code }) => code);
    const ask = async (code: string) => {
      asked.add(code);
      // A room that has just closed is no reason to fail.
      return (await refusalFor(code, player).catch(() => 'Closed.')) === null ? code : null;
    };
    // The first nearly always has the player. The rest are asked together, since each in a dead process costs a time-out.
    for (const group of [codes.slice(0, 1), codes.slice(1)]) {
      for (const answer of group.map(ask)) if (await answer) return answer;
    }
    return null;
  }

  private async reopen(code: string, { player, address }: Caller): Promise<IRoomCache> {
    const opening = (await this.services.store.parties.open(code)) ?? refuseUnknownCode();
    return this.allocator.open({ playerId: player.id, address }, async () => opening);
  }
}

function randomCode(): string {
  return Array.from({ length: PARTY_CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

function refusalFor(code: string, player: Identity | null): Promise<string | null> {
  return matchMaker.remoteRoomCall<PartyRoom>(code, 'refusalFor', [player]);
}

function refuseUnknownCode(): never {
  throw new StatusRefusal(404, 'There is no party with that code. It may have ended.');
}

/** The room has just closed, or its process has died and still has its lease. Either passes. */
function refuseForNow(): never {
  throw new StatusRefusal(503, 'The party is not answering; try again soon.');
}
