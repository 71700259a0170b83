import type { Game } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import type { Outcome } from '#shared/protocol/news.ts';
import { LINGER_MS } from '#shared/protocol/party-link.ts';
import type { PartyState } from '#shared/protocol/party-state.ts';
import { type Dealt, dealRound } from './dealing.ts';
import { isBot, type Member } from './member.ts';
import type { Programme } from './programme.ts';
import { ReadyCheck, WAIT_MS } from './ready-check.ts';
import type { Roster } from './roster.ts';
import { Round } from './round.ts';
import { Scorekeeper } from './scorekeeper.ts';
import type { PartyServices } from './services.ts';

const COUNTDOWN_MS = {
  /** Time to read the card of the goal and the controls. */
  newGame: 5000,
  rematch: 3000,
  soloRetry: 0,
} as const;

interface Current {
  round: Round;
  /** It is played on a level that a player made. */
  isCustom: boolean;
  scores: Scorekeeper;
  overAt: number | null;
  outcome: Outcome | null;
}

/** Takes a party from the lobby through loading, play and results, and round again. */
export class Rounds {
  readonly readyCheck: ReadyCheck;
  private current: Current | null = null;
  /** The deal that is awaited. Any other comes too late. */
  private dealing: Promise<Dealt> | null = null;
  /** The games that each member has been shown the card of. */
  private readonly briefed = new WeakMap<Member, Set<string>>();
  private readonly saves = new Set<Promise<void>>();
  private readonly state: PartyState;
  private readonly roster: Roster;
  private readonly programme: Programme;
  private readonly services: PartyServices;

  constructor(state: PartyState, roster: Roster, programme: Programme, services: PartyServices) {
    this.state = state;
    this.roster = roster;
    this.programme = programme;
    this.services = services;
    this.readyCheck = new ReadyCheck(state, roster);
  }

  /** It stays through the results, which lie over its last frame. */
  get round(): Round | undefined {
    return this.current?.round;
  }

  get isBetweenRounds(): boolean {
    return this.state.phase === 'lobby' || this.state.phase === 'results';
  }

  greet({ link }: Member): void {
    const outcome = this.current?.outcome;
    if (outcome) link?.tell({ type: 'outcome', outcome });
  }

  pulse(now: number): void {
    const { current, state } = this;
    if (current?.isCustom) this.services.strain.run(this, (hasTime) => current.round.pulse(now, hasTime));
    else current?.round.pulse(now);
    if (this.isBetweenRounds) {
      if (this.readyCheck.isDue(now)) this.startInTurn();
    } else if (current?.round.isOver) {
      current.overAt ??= now;
      if (current.scores.outcomes.length === 0) this.toLobby();
      else if (now - current.overAt >= LINGER_MS) this.showResults(current, now);
    } else if (current?.round.clock.isSet) {
      state.phase = 'playing';
    }
  }

  /** The same selection again, at once, for someone who plays alone. */
  restart(member: Member): void {
    if (!this.round) return;
    this.round.requireAlone(member);
    if (this.round.mode.daily === 'oneTry') throw new Refusal('A daily gives one try.');
    this.programme.repeat();
    this.deal();
  }

  toLobby(): void {
    this.clear();
    this.programme.rest();
    this.state.phase = 'lobby';
  }

  /** Gives up on a round whose code has thrown, without running any more of it. */
  fail(error: unknown): void {
    const isRefusal = error instanceof Refusal;
    if (!isRefusal) this.services.log.error({ err: error, party: this.state.code }, 'A round failed.');
    this.current = null;
    this.toLobby();
    const text = isRefusal ? error.message : 'The round stopped because of a fault in the arcade.';
    this.roster.tellAll({ type: 'notice', text });
  }

  /** Settles once every result is safe. */
  async close(): Promise<void> {
    this.clear();
    await Promise.all(this.saves);
  }

  /** A level that a player made is packed on this thread, so parties that start one together take turns. */
  private startInTurn(): void {
    if (this.isCustom(this.programme.game)) this.services.strain.runIfTime(this, () => this.startNext());
    else this.startNext();
  }

  private isCustom(game: Game): boolean {
    return !this.services.games.includes(game);
  }

  private startNext(): void {
    this.roster.releaseKeptPlaces();
    this.programme.advance(this.readyCheck.votedGame(), this.presentPlayers().length);
    this.deal();
  }

  private presentPlayers(): Member[] {
    return this.roster.players.filter((member) => member.link || isBot(member));
  }

  private deal(): void {
    this.clear();
    this.state.phase = 'loading';
    const { game, selection, carry } = this.programme;
    const dealing = dealRound({ game, selection, carry, players: this.presentPlayers() }, this.services);
    this.dealing = dealing;
    dealing
      .then((dealt) => this.dealing === dealing && this.open(dealt))
      .catch((error) => this.dealing === dealing && this.fail(error));
  }

  private open({ deals, day }: Dealt): void {
    const { game, selection } = this.programme;
    const { isPublic } = this.state;
    const isSolo = this.roster.people.length === 1 && !isPublic;
    const scores = new Scorekeeper(this.services, { day, isPublic });
    const round = new Round({
      game,
      selection,
      deals,
      isSolo,
      countdownMs: this.brief(game.id) ? COUNTDOWN_MS.newGame : COUNTDOWN_MS[isSolo ? 'soloRetry' : 'rematch'],
      now: this.services.now(),
      onTableOver: (table) => this.track(scores.enter(table)),
    });
    scores.onChange = () => this.current?.scores === scores && this.announceOutcome();
    this.current = { round, isCustom: this.isCustom(game), scores, overAt: null, outcome: null };
    round.sync(this.roster.all);
  }

  /** Whether the game is new to any player. */
  private brief(game: string): boolean {
    const people = this.presentPlayers().filter((member) => !isBot(member));
    const newcomers = people.filter((member) => !this.briefed.get(member)?.has(game));
    for (const member of newcomers) this.briefed.set(member, new Set(this.briefed.get(member)).add(game));
    return newcomers.length > 0;
  }

  private showResults(current: Current, now: number): void {
    current.outcome = this.programme.conclude(current.scores.outcomes, current.scores.sequels);
    this.state.phase = 'results';
    if (this.programme.isMidContest) this.readyCheck.startWithin(WAIT_MS.contest, now);
    this.announceOutcome();
  }

  private announceOutcome(): void {
    for (const member of this.roster.people) this.greet(member);
  }

  private clear(): void {
    const { round } = this;
    this.current = null;
    this.dealing = null;
    this.readyCheck.reset();
    round?.windUp();
  }

  private track(save: Promise<void>): void {
    const { log } = this.services;
    const tracked = save
      .catch((err) => log.error({ err, party: this.state.code }, 'A result could not be worked out.'))
      .finally(() => this.saves.delete(tracked));
    this.saves.add(tracked);
  }
}
