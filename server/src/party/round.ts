import type { StampedInput } from '#shared/engine/due-inputs.ts';
import type { Game, Mode, Selection } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { modeOf, seatLimit } from '#shared/engine/selection.ts';
import { Audience, type Place } from './audience.ts';
import { isBot, isPlayer, type Member } from './member.ts';
import { RoundClock } from './round-clock.ts';
import { type Deal, Table } from './table.ts';

/** The others wait this long for someone who is slow to load, who then joins in progress. */
const LONGEST_LOAD_MS = 15_000;
/** A longer gap between pulses means that the machine slept or hung. Nobody could play, so that time is left out. */
const LONGEST_GAP_MS = 2000;

export interface RoundPlan {
  game: Game;
  selection: Selection;
  deals: Deal[];
  countdownMs: number;
  isSolo: boolean;
  now: number;
  /** Called once for each table. */
  onTableOver(table: Table): void;
}

/** One match, or several side by side, on one clock. */
export class Round {
  readonly tables: readonly Table[];
  readonly mode: Mode;
  readonly clock: RoundClock;
  readonly isTicking: boolean;
  private readonly plan: RoundPlan;
  private readonly audience: Audience;
  private readonly running: Set<Table>;
  private pulsedAt: number;

  constructor(plan: RoundPlan) {
    this.plan = plan;
    this.mode = modeOf(plan.game, plan.selection);
    this.isTicking = plan.game.rules.clock === 'ticks';
    this.tables = plan.deals.map((deal) => new Table(plan.game, deal));
    this.running = new Set(this.tables);
    this.audience = new Audience(this.tables, plan.isSolo);
    this.clock = new RoundClock(this.isTicking, () =>
      this.audience.tell({ type: 'timeline', timeline: this.clock.timeline }),
    );
    this.pulsedAt = plan.now;
  }

  get isOver(): boolean {
    return this.running.size === 0;
  }

  /** Brings seats and screens into line with who is in the party now. Every coming and going ends up here. */
  sync(members: readonly Member[]): void {
    const players = members.filter(isPlayer);
    const changed = new Set<Table>();
    for (const table of this.tables.filter(({ isOver }) => !isOver)) {
      table.seats.forEach(({ member, hasLeft }, seat) => {
        // A rival bot plays on to the end, or removing it would be a way to win.
        const staysOn = players.includes(member) || (isBot(member) && !this.mode.isCooperative);
        if (!hasLeft && !staysOn) table.vacate(seat);
      });
    }
    for (const member of players.filter((player) => player.link || isBot(player))) {
      const table = this.findSeat(member);
      if (table) changed.add(table);
    }
    for (const table of this.tables) {
      if (table.people.length === 0) table.windUp();
    }
    for (const table of changed) this.audience.tell({ type: 'occupants', occupants: table.occupants }, table);
    for (const place of this.audience.arrange(members)) this.brief(place);
  }

  /** Answers with how far its slowest match is behind the clock. */
  pulse(now: number, hasTime?: () => boolean): number {
    const { clock, plan, isTicking } = this;
    if (isTicking && now - this.pulsedAt > LONGEST_GAP_MS) clock.skip(now - this.pulsedAt);
    this.pulsedAt = now;
    if (!clock.isSet && (this.hasLoaded() || now - plan.now > LONGEST_LOAD_MS)) clock.startAt(now + plan.countdownMs);
    if (plan.isSolo && isTicking) this.pauseIfAbsent(now);

    for (const table of this.tables) {
      table.advance(clock.elapsedMs(now), now, hasTime);
      if (table.isOver && this.running.has(table)) this.close(table);
    }
    return Math.max(...this.tables.map((table) => table.behindMs(clock.elapsedMs(now))));
  }

  /** Ends every match that is still on. */
  windUp(): void {
    for (const table of this.running) {
      table.windUp();
      this.close(table);
    }
  }

  follow(member: Member, seatingId: number): void {
    this.audience.follow(member, seatingId);
  }

  receive(member: Member, inputs: readonly StampedInput[], now: number): void {
    const place = this.audience.placeOf(member);
    place?.table.receive(place, inputs, this.clock.elapsedMs(now));
  }

  watchNextSquad(member: Member): void {
    const place = this.audience.moveToNextTable(member);
    if (place) this.brief(place);
  }

  /** In a ticking game every client knows the whole state already. Any other keeps its secret until all have finished. */
  replayFor(member: Member): Uint8Array | null {
    const table = this.audience.placeOf(member)?.table;
    const isSecret = this.mode.daily === 'oneTry' || (!this.isTicking && !this.isOver);
    return table && !isSecret ? table.replayFile() : null;
  }

  requireAlone(member: Member): void {
    if (this.lonePlayer() !== member) throw new Refusal('Only someone who is playing alone can do that.');
  }

  /** The clock of a game without ticks is the score, so it never stops. */
  setPaused(member: Member, isPaused: boolean, now: number): void {
    if (this.lonePlayer() !== member || !this.isTicking) return;
    if (isPaused) this.clock.pause(now);
    else this.clock.resume(now);
  }

  skipCountdown(member: Member, now: number): void {
    if (this.lonePlayer() === member && this.clock.isSet && this.clock.elapsedMs(now) < 0) this.clock.startAt(now);
  }

  private lonePlayer(): Member | undefined {
    const [first, second] = this.tables.flatMap(({ people }) => people);
    return this.plan.isSolo && !second ? first : undefined;
  }

  private pauseIfAbsent(now: number): void {
    const player = this.lonePlayer();
    if (!player) this.clock.resume(now);
    else if (!player.link) this.clock.pause(now);
  }

  private hasLoaded(): boolean {
    const people = this.tables.flatMap((table) => table.people);
    return people.every((member) => !member.link || this.audience.placeOf(member)?.isFollowing);
  }

  /** Whoever comes back gets their own seat. A latecomer gets a free one only in co-op. */
  private findSeat(member: Member): Table | undefined {
    const former = this.tables.find((table) => table.seatOf(member) >= 0);
    if (former) {
      const seat = former.seatOf(member);
      if (former.isOver || !former.seats[seat]?.hasLeft) return undefined;
      former.sit(member, seat);
      return former;
    }
    if (!this.mode.isCooperative) return undefined;
    const limit = seatLimit(this.plan.game, this.plan.selection);
    const table = this.tables.find((candidate) => !candidate.isOver && candidate.freeSeat(limit) >= 0);
    table?.sit(member, table.freeSeat(limit));
    return table;
  }

  private brief({ link, table }: Place): void {
    link.tell({ type: 'timeline', timeline: this.clock.timeline });
    if (!this.running.has(table)) link.tell({ type: 'matchOver' });
  }

  private close(table: Table): void {
    this.running.delete(table);
    this.audience.tell({ type: 'matchOver' }, table);
    this.plan.onTableOver(table);
  }
}
