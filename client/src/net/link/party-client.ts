import { createStore } from 'zustand/vanilla';
import type { Command } from '#shared/protocol/commands.ts';
import type { News, Seating } from '#shared/protocol/news.ts';
import type { Admission } from '#shared/protocol/parties-api.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import type { Lobby } from '#shared/protocol/party-state.ts';
import type { Line, OnlineSession } from '../sessions/session.ts';
import { type LinkStatus, learn, NO_KNOWLEDGE, type PartyKnowledge } from './party-knowledge.ts';
import { PartySocket } from './party-socket.ts';
import { ServerClock } from './server-clock.ts';
import { keepUnsaidChat } from './unsaid-chat.ts';

const RETRY = { firstMs: 250, mostMs: 2000, attemptMs: 8000 } as const;
/** The server answers over HTTP, yet this many sockets in a row have failed to open. */
const BLOCKED_AFTER_TRIES = 3;
const FINAL_DISMISSALS: readonly number[] = [
  Dismissal.Refused,
  Dismissal.Replaced,
  Dismissal.Misbehaved,
  Dismissal.Left,
];

export interface PartyAddress {
  /** Where the arcade is served. */
  baseUrl: string;
  /** A refusal that will not pass has a `status` from 400 to 404. */
  askForSeat(): Promise<Admission>;
  /** For a program, whose socket does not carry its cookies by itself. */
  headers?: Record<string, string>;
  /** How long a silent server is waited for, if not the usual two seconds. */
  deadAfterMs?: number;
}

/** A page's tie to its party, which mends itself when it breaks. It needs no browser, so tests use it as it is. */
export class PartyClient {
  readonly clock = new ServerClock();
  readonly store = createStore(() => NO_KNOWLEDGE);
  private readonly chat = keepUnsaidChat(this.store, (command) => this.send(command));
  private readonly address: PartyAddress;
  private socket: PartySocket | null = null;
  private session: OnlineSession | null = null;
  private replayRequests: ((file: Uint8Array | null) => void)[] = [];
  /** Each attempt to connect has a number, and an overtaken one gives up. */
  private attempt = 0;
  private failures = { inARow: 0, ofSockets: 0 };
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(address: PartyAddress) {
    this.address = address;
  }

  get knowledge(): PartyKnowledge {
    return this.store.getState();
  }

  connect(): void {
    this.disconnect();
    const attempt = this.attempt;
    if (['closed', 'connected'].includes(this.knowledge.status.kind))
      this.store.setState({ status: { kind: 'connecting' } });
    // A request into a dead link may never fail by itself.
    this.retry = setTimeout(() => this.connect(), RETRY.attemptMs);
    this.open(attempt).catch((error) => attempt === this.attempt && this.noticeFailure(error));
  }

  /** The seat is kept for a while, as after any drop. */
  disconnect(): void {
    this.attempt++;
    clearTimeout(this.retry);
    this.socket?.close();
    this.socket = null;
    this.session = null;
    for (const answer of this.replayRequests.splice(0)) answer(null);
  }

  send(command: Command): void {
    this.socket?.send(command);
  }

  /** The line is said as soon as it can be. False if too many are waiting already. */
  say(text: string): boolean {
    return this.chat.say(text);
  }

  /** Below 0 before the start. It is the time that something sent now would be stamped with. */
  elapsedMs(localMs: number): number {
    const { startsAt, pausedAt } = this.knowledge.timeline;
    if (startsAt === null || this.clock.sampleCount === 0) return Number.NEGATIVE_INFINITY;
    return (pausedAt ?? this.clock.arrivalAt(localMs)) - startsAt;
  }

  /** For making a session. Once the seating is out of date, nothing more goes down this line. */
  lineFor(seating: Seating): Line {
    const isCurrent = () => this.session !== null && this.knowledge.seating === seating;
    return {
      elapsedMs: (localMs) => this.elapsedMs(localMs),
      lead: this.clock.lead,
      sendInputs: (inputs) => isCurrent() && this.socket?.sendInputs(inputs),
      askAgain: () => isCurrent() && this.send({ type: 'follow', seatingId: seating.id }),
    };
  }

  /** Tells the server that the game is loaded. From here on the session hears of the match. */
  follow(seating: Seating, session: OnlineSession): void {
    if (this.knowledge.seating !== seating) return;
    this.session = session;
    this.send({ type: 'follow', seatingId: seating.id });
  }

  /** The match so far, as a replay file. Null while that would give a secret away. */
  fetchReplay(): Promise<Uint8Array | null> {
    if (!this.socket) return Promise.resolve(null);
    this.send({ type: 'fetchReplay' });
    return new Promise((resolve) => this.replayRequests.push(resolve));
  }

  private async open(attempt: number): Promise<void> {
    const admission = await this.address.askForSeat();
    if (attempt !== this.attempt) return;
    this.failures.ofSockets++;
    const socket = await PartySocket.open(this.address, admission, this.clock, {
      onLobby: (lobby) => this.seeLobby(lobby),
      onNews: (news) => this.hear(news),
      onUpdate: (bytes) => this.session?.hearUpdate?.(bytes),
      onForwarded: (bytes) => this.session?.hearForwarded?.(bytes),
      onClose: (code, reason) => this.noticeClose(code, reason),
    });
    if (attempt !== this.attempt) {
      socket.close();
      return;
    }
    clearTimeout(this.retry);
    this.socket = socket;
    this.failures = { inARow: 0, ofSockets: 0 };
    this.store.setState({ status: { kind: 'connected' }, inviteLink: admission.link });
  }

  private noticeFailure({ status = 0, message }: Error & { status?: number }): void {
    if (status >= 400 && status <= 404) this.giveUp(status, message);
    else this.tryAgain(this.failures.ofSockets >= BLOCKED_AFTER_TRIES ? { kind: 'blocked' } : this.knowledge.status);
  }

  private noticeClose(code: number | null, reason: string): void {
    this.socket = null;
    if (code !== null && FINAL_DISMISSALS.includes(code)) this.giveUp(code, reason);
    else this.tryAgain({ kind: code === Dismissal.Restarting ? 'restarting' : 'reconnecting' });
  }

  private giveUp(code: number, reason: string): void {
    this.disconnect();
    this.store.setState({ status: { kind: 'closed', code, reason } });
  }

  private tryAgain(status: LinkStatus): void {
    this.disconnect();
    this.store.setState({ status });
    this.retry = setTimeout(() => this.connect(), Math.min(RETRY.firstMs * 2 ** this.failures.inARow++, RETRY.mostMs));
  }

  private seeLobby(lobby: Lobby): void {
    if (lobby.phase === 'lobby') this.session = null;
    this.store.setState(lobby.phase === 'lobby' ? { lobby, seating: null, outcome: null } : { lobby });
  }

  private hear(news: News): void {
    if (news.type === 'seating') this.session = null;
    if ('taken' in news) this.session?.hear(news);
    else if (news.type === 'replay') this.replayRequests.shift()?.(news.file);
    else if (news.type === 'chatRefused') this.chat.hearRefusal(news);
    else this.store.setState((known) => learn(known, news));
  }
}
