import { randomUUID } from 'node:crypto';
import type { StampedInput } from '#shared/engine/due-inputs.ts';
import type { Game } from '#shared/engine/game.ts';
import { summarise } from '#shared/engine/recording.ts';
import { Referee } from '#shared/engine/referee.ts';
import { encodeReplay, type Replay } from '#shared/engine/replay.ts';
import type { Setup } from '#shared/engine/rules.ts';
import { MS_PER_UNIT } from '#shared/engine/time.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import type { Occupant } from '#shared/protocol/news.ts';
import { STILL_AFTER_MS } from '#shared/protocol/party-link.ts';
import type { Feed, Follower } from './feed.ts';
import { isBot, type Member, occupantOf } from './member.ts';
import { RelayFeed } from './relay-feed.ts';
import { ViewFeed } from './view-feed.ts';

/** A time-out may only move the deadline, as when it starts a last call, so it can take a few to end a match. */
const MOST_TIME_OUTS = 8;

export interface Deal {
  squad: Member[];
  setup: Setup;
  seed: string;
  packedLevel: Uint8Array | null;
}

export interface Seat {
  member: Member;
  /** As they were when they sat down. */
  occupant: Occupant;
  hasLeft: boolean;
}

/** One match of a round, and who sits in it. */
export class Table {
  readonly id = randomUUID();
  readonly game: Game;
  readonly referee: Referee;
  readonly feed: Feed;
  readonly packedLevel: Uint8Array | null;
  readonly seats: Seat[];
  /** It was ended because nobody was left to play it. */
  isAbandoned = false;
  private lastFile: { now: number; isOver: boolean; bytes: Uint8Array } | null = null;

  constructor(game: Game, { squad, setup, seed, packedLevel }: Deal) {
    this.game = game;
    this.referee = new Referee(game, setup, seed);
    this.feed = game.rules.clock === 'ticks' ? new RelayFeed(this.referee) : new ViewFeed(this.referee);
    this.packedLevel = packedLevel;
    this.seats = squad.map((member) => ({ member, occupant: occupantOf(member), hasLeft: false }));
  }

  get isOver(): boolean {
    return this.isAbandoned || this.referee.match.isOver;
  }

  get rulesId(): string {
    return RULES_IDS[this.game.id] ?? '';
  }

  get occupants(): Occupant[] {
    return this.seats.map(({ occupant }) => occupant);
  }

  /** The people, not bots, who are still in their seats. */
  get people(): Member[] {
    return this.seats.filter(({ member, hasLeft }) => !hasLeft && !isBot(member)).map(({ member }) => member);
  }

  /** The seat that is or was theirs, or -1. */
  seatOf({ id }: Member): number {
    return this.seats.findIndex(({ member }) => member.id === id);
  }

  /** One that nobody has had, or else one that was left, or -1. */
  freeSeat(limit: number): number {
    return this.seats.length < limit ? this.seats.length : this.seats.findIndex(({ hasLeft }) => hasLeft);
  }

  sit(member: Member, seat: number): void {
    this.seats[seat] = { member, occupant: occupantOf(member), hasLeft: false };
    this.referee.submit(seat, { kind: 'join' });
    if (member.shown.bot !== 0) this.referee.seatBot(seat, member.shown.bot);
  }

  vacate(seat: number): void {
    (this.seats[seat] as Seat).hasLeft = true;
    this.referee.submit(seat, { kind: 'leave' });
  }

  /** Calls time early, so that whatever was earned so far has a result and a replay that ends. */
  windUp(): void {
    if (this.isOver) return;
    this.isAbandoned = true;
    for (let count = 0; count < MOST_TIME_OUTS; count++) this.referee.submit(0, { kind: 'timeOut' });
  }

  receive(follower: Follower, inputs: readonly StampedInput[], elapsedMs: number): void {
    this.feed.receive(follower, inputs, this.timeAt(elapsedMs));
  }

  advance(elapsedMs: number, now: number, hasTime?: () => boolean): void {
    this.seats.forEach(({ member }, seat) => {
      const controls = this.referee.match.controls[seat];
      if (!controls?.held || (member.link && now - member.steeredAt < STILL_AFTER_MS) || isBot(member)) return;
      this.referee.submit(seat, { kind: 'controls', held: 0, pressed: 0, aim: controls.aim });
    });
    this.feed.advanceTo(this.timeAt(elapsedMs), hasTime);
  }

  behindMs(elapsedMs: number): number {
    return this.isOver ? 0 : elapsedMs - this.referee.match.now * MS_PER_UNIT[this.game.rules.clock];
  }

  replay(): Replay {
    const { referee, rulesId } = this;
    const names = this.occupants.map(({ name }) => name);
    return { ...referee.recording(), rulesId, hash: summarise(referee.match).hash, names };
  }

  /** Packing takes milliseconds, so a burst of requests, as from everyone at the end, shares one file. */
  replayFile(): Uint8Array {
    const { now, isOver } = this.referee.match;
    if (this.lastFile?.now !== now || this.lastFile.isOver !== isOver)
      this.lastFile = { now, isOver, bytes: encodeReplay(this.replay()) };
    return this.lastFile.bytes;
  }

  private timeAt(elapsedMs: number): number {
    return Math.floor(elapsedMs / MS_PER_UNIT[this.game.rules.clock]);
  }
}
