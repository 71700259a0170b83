import { isDeepStrictEqual } from 'node:util';
import { modeOf, seatLimit } from '#shared/engine/selection.ts';
import { withCustomLevels } from '#shared/engine/workshop.ts';
import type { RoundCommand } from '#shared/protocol/commands.ts';
import type { MatchProgress } from '#shared/protocol/news.ts';
import { LINGER_MS, PROGRESS_EVERY_MS } from '#shared/protocol/party-link.ts';
import { packReplayFile } from '../../workers/pack-replay.ts';
import { type Audience, arrange, showNextMatch, startFollowing, tellViewers, type Viewer } from './audience.ts';
import type { Attendance, Entrant, PlayedMatch, PlayServices, Round, RoundPlan, SentInput } from './contract.ts';
import { type Deal, dealRound } from './dealing.ts';
import { HostedMatch } from './hosted-match.ts';
import { progressOf } from './progress.ts';
import { settleMatch } from './results.ts';
import { RoundClock } from './round-clock.ts';
import { hasSeatToSpare, reseat, type SeatingRules } from './seating.ts';

/** The others wait this long for someone who is slow to load, who then joins in progress. */
const LONGEST_LOAD_MS = 15_000;
/** A longer gap between pulses means that the machine slept or hung. Nobody could play, so that time is left out. */
const LONGEST_GAP_MS = 2000;

export function startRound(plan: RoundPlan, services: PlayServices): Round {
  return new LiveRound(plan, services);
}

/** A round from its deal to its outcome. The contract says what each public member is for. */
export class LiveRound implements Round {
  readonly plan: RoundPlan;
  readonly outcome: Promise<PlayedMatch[]>;
  /** It is empty until the levels have been dealt. */
  readonly matches: HostedMatch[] = [];
  readonly clock: RoundClock;
  private readonly services: PlayServices;
  private readonly seatingRules: SeatingRules;
  private readonly isTicking: boolean;
  private readonly audience: Audience;
  private readonly running = new Set<HostedMatch>();
  private readonly played: PlayedMatch[] = [];
  private readonly saves: Promise<unknown>[] = [];
  private announce!: (played: PlayedMatch[]) => void;
  private fail!: (fault: unknown) => void;
  private attendance: Attendance = { entrants: [], links: new Map() };
  /** A custom level may be slow to load, so it waits here for a pulse that has time, and parties take turns. */
  private unopened: readonly Deal[] | null = null;
  private dealtAt: number | null = null;
  private endedAt: number | null = null;
  private pulsedAt = 0;
  private progress: { at: number; matches: MatchProgress[] } | null = null;
  private isStopped = false;

  constructor(plan: RoundPlan, services: PlayServices) {
    const { selection, customLevel, isSolo } = plan;
    const game = withCustomLevels(plan.game, customLevel ? [customLevel] : []);
    this.plan = { ...plan, game };
    this.services = services;
    const { isCooperative, hasTeams = false } = modeOf(game, selection);
    this.seatingRules = { isCooperative, hasTeams, seatLimit: seatLimit(game, selection) };
    this.isTicking = game.rules.clock === 'ticks';
    this.audience = { matches: this.matches, isSolo, viewers: new Map(), deliver: this.deliver };
    this.clock = new RoundClock(this.isTicking, (timeline) =>
      tellViewers(this.audience, { type: 'timeline', timeline }),
    );
    this.outcome = new Promise((resolve, reject) => {
      this.announce = resolve;
      this.fail = reject;
    });
    dealRound(this.plan, services).then((deals) => {
      if (customLevel) this.unopened = deals;
      else this.contain(() => this.open(deals));
    }, this.fail);
  }

  get isUnderWay(): boolean {
    return this.clock.isSet;
  }

  get entrants(): Entrant[] {
    if (this.dealtAt === null) return this.plan.squads.flatMap(({ entrants }) => entrants);
    return this.matches.flatMap(({ seats }) => seats.map(({ entrant }) => entrant));
  }

  get stillPlaying(): string[] {
    if (this.dealtAt === null) return this.entrants.flatMap(({ bot, memberId }) => (bot === 0 ? memberId : []));
    return this.matches.flatMap(({ isOver, people }) => (isOver ? [] : people));
  }

  get hasSeatToSpare(): boolean {
    return this.dealtAt === null || this.matches.some((match) => hasSeatToSpare(match, this.seatingRules));
  }

  isAlone(memberId: string): boolean {
    return this.lonePlayer() === memberId;
  }

  attend(attendance: Attendance): void {
    this.attendance = attendance;
    this.contain(() => this.rearrange());
  }

  obey(memberId: string, command: RoundCommand): void {
    this.contain(() => {
      const viewer = this.audience.viewers.get(memberId);
      switch (command.type) {
        case 'follow':
          return viewer?.seatingId === command.seatingId && startFollowing(viewer);
        case 'picture':
          if (viewer?.seatingId === command.seatingId) viewer.isBlank = !command.isShown;
          return;
        case 'watchNextSquad':
          return this.brief(showNextMatch(this.audience, memberId));
        case 'fetchReplay':
          return this.sendReplay(memberId, viewer?.match);
        case 'fetchProgress':
          return viewer?.link.tell({ type: 'progress', matches: this.recentProgress() });
        case 'pause':
          return command.isPaused ? this.pause(memberId) : this.resume(memberId);
        case 'skipCountdown':
          return this.isAlone(memberId) && this.clock.skipCountdown(this.services.now());
      }
    });
  }

  pulse(): void {
    if (this.dealtAt === null && !this.unopened) return;
    this.contain(() => {
      const { customLevel, payer } = this.plan;
      if (customLevel) this.services.cpuBudget.run(payer, (hasTime) => this.openOrAdvance(hasTime));
      else this.advance();
    });
  }

  async stop(): Promise<void> {
    this.contain(() => {
      for (const match of this.running) {
        match.abandon();
        this.close(match);
      }
    });
    this.isStopped = true;
    arrange(this.audience, new Map());
    await Promise.all(this.saves);
  }

  private readonly deliver = (viewer: Viewer, inputs: readonly SentInput[]): void => {
    const { match } = viewer;
    this.contain(() => match.feed.receive(viewer, inputs, match.timeAt(this.clock.elapsedMs(this.services.now()))));
  };

  /** A fault in a game costs this party its round, and nobody anything else. None of the round runs after one. */
  private contain(work: () => unknown): void {
    if (this.isStopped) return;
    try {
      work();
    } catch (fault) {
      this.isStopped = true;
      this.fail(fault);
    }
  }

  private open(deals: readonly Deal[]): void {
    for (const deal of deals) this.matches.push(new HostedMatch(this.plan.game, deal));
    for (const match of this.matches) this.running.add(match);
    this.dealtAt = this.pulsedAt = this.services.now();
    this.rearrange();
  }

  private rearrange(): void {
    const { matches, attendance, audience } = this;
    const before = matches.map(({ occupants }) => occupants);
    reseat(matches, attendance, this.seatingRules);
    matches.forEach((match, index) => {
      const { occupants } = match;
      if (!isDeepStrictEqual(occupants, before[index])) tellViewers(audience, { type: 'occupants', occupants }, match);
    });
    for (const viewer of arrange(audience, attendance.links)) this.brief(viewer);

    // A pause is its player's to end, also after a friend has joined, for as long as that player is there to end it.
    const lone = this.lonePlayer();
    const { pausedBy } = this.clock.timeline;
    if (lone && !attendance.links.has(lone)) this.pause(lone);
    else if (pausedBy && !(attendance.links.has(pausedBy) && this.stillPlaying.includes(pausedBy)))
      this.resume(pausedBy);
  }

  private openOrAdvance(hasTime: () => boolean): number {
    const { unopened } = this;
    if (!unopened) return this.advance(hasTime);
    if (hasTime()) {
      this.unopened = null;
      this.open(unopened);
    }
    return 0;
  }

  /** Answers with how far the slowest match is behind the clock. */
  private advance(hasTime?: () => boolean): number {
    const { clock, matches } = this;
    const now = this.services.now();
    if (this.isTicking && now - this.pulsedAt > LONGEST_GAP_MS) clock.skip(now - this.pulsedAt);
    this.pulsedAt = now;
    if (!clock.isSet && this.hasLoaded(now)) clock.startAt(now + this.plan.countdownMs);

    const elapsedMs = clock.elapsedMs(now);
    let behindMs = 0;
    for (const match of matches) {
      match.feed.advanceTo(match.timeAt(elapsedMs), hasTime);
      if (match.isOver && this.running.has(match)) this.close(match);
      behindMs = Math.max(behindMs, match.behindMs(elapsedMs));
    }
    if (this.running.size === 0) {
      this.endedAt ??= now;
      if (this.played.length === 0 || now - this.endedAt >= LINGER_MS) this.announce(this.played);
    }
    return behindMs;
  }

  private hasLoaded(now: number): boolean {
    const viewers = this.stillPlaying.flatMap((id) => this.audience.viewers.get(id) ?? []);
    if (viewers.every(({ isFollowing, isBlank }) => isFollowing && !isBlank)) return true;
    // Someone who plays alone keeps nobody waiting.
    return !this.lonePlayer() && now - (this.dealtAt ?? now) > LONGEST_LOAD_MS;
  }

  private lonePlayer(): string | undefined {
    if (!this.plan.isSolo) return undefined;
    const [first, second] = this.matches.flatMap(({ people }) => people);
    return second ? undefined : first;
  }

  /** The clock of a game without ticks is the score, so it never stops. */
  private pause(memberId: string): void {
    if (this.isAlone(memberId) && this.isTicking) this.clock.pause(this.services.now(), memberId);
  }

  private resume(memberId: string): void {
    if (this.clock.timeline.pausedBy === memberId) this.clock.resume(this.services.now());
  }

  /** In a ticking game every client knows the whole state already. Any other keeps its secret until all have finished. */
  private async sendReplay(memberId: string, match: HostedMatch | undefined): Promise<void> {
    const { game, selection, customLevel } = this.plan;
    const { store, log } = this.services;
    const link = this.attendance.links.get(memberId);
    const isSecret = modeOf(game, selection).daily === 'oneTry' || (!this.isTicking && this.running.size > 0);
    const packing = isSecret
      ? null
      : match?.replayFile((replay) => packReplayFile(store.workers, replay, { hasCustomLevel: Boolean(customLevel) }));
    const file = await packing?.catch((err) => log.error({ err }, 'A replay could not be packed.'));
    link?.tell({ type: 'replay', file: file ?? null });
  }

  /** Working it out copies each match, so everyone who asks within a moment gets the same answer. */
  private recentProgress(): MatchProgress[] {
    const now = this.services.now();
    if (!this.progress || now - this.progress.at >= PROGRESS_EVERY_MS / 2)
      this.progress = { at: now, matches: this.matches.map(progressOf) };
    return this.progress.matches;
  }

  private brief(viewer: Viewer | null): void {
    if (!viewer) return;
    viewer.link.tell({ type: 'timeline', timeline: this.clock.timeline });
    if (!this.running.has(viewer.match)) viewer.link.tell({ type: 'matchOver' });
  }

  private close(match: HostedMatch): void {
    this.running.delete(match);
    tellViewers(this.audience, { type: 'matchOver' }, match);
    const played = settleMatch(match, this.matches.indexOf(match), this.plan, this.services);
    if (!played) return;
    this.saves.push(played.safe);
    if (!match.isAbandoned) this.played.push(played);
  }
}
