import type { News } from '#shared/protocol/news.ts';
import { metrics } from '../metrics.ts';
import type { Follower } from './feed.ts';
import type { Member } from './member.ts';
import type { Table } from './table.ts';

/** One connected member at one table, playing or watching. */
export interface Place extends Follower {
  readonly table: Table;
  readonly seatingId: number;
  /** The client has loaded the game and asked for the match. */
  isFollowing: boolean;
}

/** Across rounds, so that a late answer to an old seating is never taken for a new one. */
let seatingsMade = 0;

/** Which match of a round each client is shown. */
export class Audience {
  private readonly places = new Map<Member, Place>();
  private readonly tables: readonly Table[];
  private readonly isSolo: boolean;

  constructor(tables: readonly Table[], isSolo: boolean) {
    this.tables = tables;
    this.isSolo = isSolo;
  }

  placeOf(member: Member): Place | undefined {
    return this.places.get(member);
  }

  /** Seats each connected member where they play, or else where they were watching. Returns those who were moved. */
  arrange(members: readonly Member[]): Place[] {
    for (const [member, { link }] of this.places) {
      if (member.link !== link || !members.includes(member)) this.unseat(member);
    }
    return members.flatMap((member) => {
      const current = this.places.get(member);
      const own = this.tables.find((table) => table.people.includes(member) && !(table.isOver && current));
      const table = own ?? current?.table ?? this.tables.find(({ isOver }) => !isOver) ?? this.tables[0];
      return (table && this.seat(member, table)) ?? [];
    });
  }

  /** For someone with no match of their own to play. */
  moveToNextTable(member: Member): Place | null {
    const current = this.places.get(member);
    if (!current || (current.seat !== null && !current.table.isOver)) return null;
    const next = this.tables[(this.tables.indexOf(current.table) + 1) % this.tables.length];
    return next ? this.seat(member, next) : null;
  }

  follow(member: Member, seatingId: number): void {
    const place = this.places.get(member);
    if (place?.seatingId !== seatingId) return;
    if (place.isFollowing) metrics.resyncs.inc();
    place.isFollowing = true;
    place.table.feed.follow(place);
  }

  /** With no table, everyone hears it. */
  tell(news: News, table?: Table): void {
    for (const place of this.places.values()) {
      if (!table || place.table === table) place.link.tell(news);
    }
  }

  private seat(member: Member, table: Table): Place | null {
    const { link } = member;
    const seat = table.people.includes(member) ? table.seatOf(member) : null;
    const current = this.places.get(member);
    if (!link || (current?.table === table && current.seat === seat)) return null;

    this.unseat(member);
    const place = { link, seat, table, seatingId: ++seatingsMade, isFollowing: false };
    this.places.set(member, place);
    const setup = { ...table.referee.setup, level: table.packedLevel };
    const { isSolo, tables } = this;
    const { id: matchId, rulesId } = table;
    link.tell({
      type: 'seating',
      occupants: table.occupants,
      seating: { id: place.seatingId, matchId, rulesId, seat, setup, squads: tables.length, isSolo },
    });
    return place;
  }

  private unseat(member: Member): void {
    const place = this.places.get(member);
    place?.table.feed.drop(place);
    this.places.delete(member);
  }
}
