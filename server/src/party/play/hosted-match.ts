import { randomUUID } from 'node:crypto';
import type { Game } from '#shared/engine/game.ts';
import { summarise } from '#shared/engine/recording.ts';
import { Referee } from '#shared/engine/referee.ts';
import type { Replay } from '#shared/engine/replay.ts';
import { MS_PER_UNIT } from '#shared/engine/time.ts';
import { trophiesOf } from '#shared/games/trophy-registry.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import type { LocalSeat, Occupant } from '#shared/protocol/news.ts';
import { createJudge, type Judge } from '#shared/trophies/trophies.ts';
import type { Entrant } from './contract.ts';
import type { Deal } from './dealing.ts';
import type { Feed } from './feed.ts';
import { RelayFeed } from './relay-feed.ts';
import { ViewFeed } from './view-feed.ts';

/** A time-out may only move the deadline, as when it starts a last call, so it can take a few to end a match. */
export const MOST_TIME_OUTS = 8;

export interface Seat {
  entrant: Entrant;
  hasLeft: boolean;
  /** The seat was first taken after the start. */
  isLatecomer: boolean;
  /** The seat has no place in the results: it was left before the start, or its bot made way for a person. */
  isScratched: boolean;
}

export function occupantOf({ name, badge, bot, outfit }: Entrant): Occupant {
  return { name, badge, isBot: bot !== 0, ...(outfit && { outfit }) };
}

/** One match of a round as the server holds it: its referee, who sits in it, and the feed to its clients. */
export class HostedMatch {
  readonly id = randomUUID();
  readonly game: Game;
  readonly deal: Deal;
  readonly referee: Referee;
  readonly feed: Feed;
  readonly seats: Seat[];
  /** Null in a game that has no trophies. */
  readonly judge: Judge | null;
  /** It was ended before its time, because it was called off or nobody was left to play it. */
  isAbandoned = false;
  private lastFile: { now: number; isOver: boolean; bytes: Promise<Uint8Array> } | null = null;

  constructor(game: Game, deal: Deal) {
    this.game = game;
    this.deal = deal;
    this.referee = new Referee(game, deal.setup, deal.seed);
    const trophies = trophiesOf(game);
    this.judge = trophies ? createJudge(trophies, deal.setup) : null;
    if (this.judge) this.referee.match.emit = this.judge.hear;
    this.feed = game.rules.clock === 'ticks' ? new RelayFeed(this.referee) : new ViewFeed(this.referee);
    this.seats = deal.entrants.map((entrant) => ({ entrant, hasLeft: false, isLatecomer: false, isScratched: false }));
  }

  get isOver(): boolean {
    return this.isAbandoned || this.referee.match.isOver;
  }

  get hasBegun(): boolean {
    return this.referee.match.now > 0;
  }

  get rulesId(): string {
    return RULES_IDS[this.game.id] ?? '';
  }

  get occupants(): Occupant[] {
    return this.seats.map(({ entrant }) => occupantOf(entrant));
  }

  /** The ids of the people, not bots, who are still in their seats. */
  get people(): string[] {
    const seated = this.seats.filter(({ entrant, hasLeft }) => !hasLeft && entrant.bot === 0);
    return [...new Set(seated.map(({ entrant }) => entrant.memberId))];
  }

  /** Those who play at a member's screen, by slot. */
  localsOf(memberId: string): LocalSeat[] {
    const locals = this.seats.flatMap(({ entrant, hasLeft }, seat) => {
      const players = entrant.memberId === memberId && !hasLeft ? [entrant, ...(entrant.partners ?? [])] : [];
      return players.map((player) => ({ ...occupantOf(player), slot: player.slot ?? 0, seat }));
    });
    return locals.sort((a, b) => a.slot - b.slot);
  }

  sit(entrant: Entrant, seat: number): void {
    const before = this.seats[seat];
    const isLatecomer = before?.entrant.id === entrant.id ? before.isLatecomer : this.hasBegun;
    this.seats[seat] = { entrant, hasLeft: false, isLatecomer, isScratched: false };
    this.referee.submit(seat, { kind: 'join' });
    if (entrant.bot !== 0) this.referee.seatBot(seat, entrant.bot);
  }

  vacate(seat: number, isScratched = !this.hasBegun): void {
    Object.assign(this.seats[seat] as Seat, { hasLeft: true, isScratched });
    this.referee.submit(seat, { kind: 'leave' });
  }

  /** Calls time early, so that whatever was earned so far has a result and a replay that ends. */
  abandon(): void {
    if (this.isOver) return;
    this.isAbandoned = true;
    for (let count = 0; count < MOST_TIME_OUTS; count++) this.referee.submit(0, { kind: 'timeOut' });
  }

  /** A time in the round, on the game's own clock, with a fraction. */
  timeAt(elapsedMs: number): number {
    return elapsedMs / MS_PER_UNIT[this.game.rules.clock];
  }

  behindMs(elapsedMs: number): number {
    return this.isOver ? 0 : elapsedMs - this.referee.match.now * MS_PER_UNIT[this.game.rules.clock];
  }

  replay(): Replay {
    const { referee, rulesId } = this;
    const names = this.seats.map(({ entrant }) => entrant.name);
    return { ...referee.recording(), rulesId, hash: summarise(referee.match).hash, names };
  }

  /** One file is packed at a time, and a burst of requests, as from everyone at the end, shares it. */
  async replayFile(pack: (replay: Replay) => Promise<Uint8Array>): Promise<Uint8Array> {
    await this.lastFile?.bytes.catch(() => {
      this.lastFile = null;
    });
    const { now, isOver } = this.referee.match;
    if (this.lastFile?.now !== now || this.lastFile.isOver !== isOver)
      this.lastFile = { now, isOver, bytes: pack(this.replay()) };
    return this.lastFile.bytes;
  }
}
