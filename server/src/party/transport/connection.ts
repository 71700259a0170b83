import type { Client } from '@colyseus/core';
import { TokenBucket } from 'limiter';
import type { TimedInput } from '#shared/engine/input.ts';
import { InputReader, writeInputs } from '#shared/engine/input-codec.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { Command } from '#shared/protocol/commands.ts';
import { MAX_ON_SCREEN } from '#shared/protocol/limits.ts';
import type { News } from '#shared/protocol/news.ts';
import { Dismissal, ToClient } from '#shared/protocol/party-link.ts';
import { readPing, writePong } from '#shared/protocol/ping.ts';
import type { MemberLink } from '../lobby/state.ts';
import type { SentInput } from '../play/contract.ts';
import type { Pacing } from './pacing.ts';
import { type ScreenedSocket, socketOf } from './screened-socket.ts';

/** A message or an input costs 1. The burst lets through all that an honest client has saved up in a long stall. */
const ALLOWANCE = { burst: 1500, perSecond: 200 } as const;
/** These commands make the server do real work. */
const EXTRA_COSTS: Partial<Record<Command['type'], number>> = {
  follow: 40,
  watchNextSquad: 40,
  restart: 20,
  continue: 40,
  fetchReplay: 100,
  fetchProgress: 5,
  mixTeams: 40,
};
/** This is more than any level and keyframe together. */
const MOST_UNSENT_BYTES = 1024 * 1024;
/** A client that does not answer a close, perhaps because it is not reading, is then cut off. */
const CLOSE_WITHIN_MS = 2000;
/** Colyseus queues everything for a client that has not finished its handshake, so that cannot take long. */
const HANDSHAKE_WITHIN_MS = 10_000;

/** One client's socket. Everything that it sends is checked here, and a client that misbehaves is told why it is dropped. */
export class Connection implements MemberLink {
  onInputs: MemberLink['onInputs'] = null;
  readonly tokenHash: string;
  heardAt: number;
  roundTripMs = 0;
  /** It settles when the server closes the link. The socket may take a while to follow. */
  readonly dismissed: Promise<void>;
  private noteDismissal = () => {};
  private readonly client: Client;
  private readonly socket: ScreenedSocket;
  private readonly pacing: Pacing;
  private readonly now: () => number;
  private unsent: Uint8Array | null = null;
  private readonly allowance = new TokenBucket({
    bucketSize: ALLOWANCE.burst,
    tokensPerInterval: ALLOWANCE.perSecond,
    interval: 'second',
  });

  constructor(client: Client, tokenHash: string, pacing: Pacing, now: () => number) {
    this.tokenHash = tokenHash;
    this.client = client;
    this.socket = socketOf(client);
    this.pacing = pacing;
    this.now = now;
    this.heardAt = now();
    this.allowance.content = ALLOWANCE.burst;
    this.dismissed = new Promise((resolve) => {
      this.noteDismissal = resolve;
    });
    this.socket.onForeignFrame = (reason) => this.refuse(reason);
    for (const control of ['ping', 'pong']) this.socket.on(control, () => this.pay(1));
    const requireHandshake = () => this.socket.hasJoined || this.dismiss(Dismissal.TooSlow, 'Joining took too long.');
    setTimeout(requireHandshake, HANDSHAKE_WITHIN_MS).unref();
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  tell(news: News): void {
    this.flush();
    if (this.canSend()) this.client.send(ToClient.News, news);
  }

  /** The update waits for `flush`, or for the next thing that must follow it. */
  sendUpdate(bytes: Uint8Array): void {
    this.flush();
    this.unsent = bytes;
  }

  forward(inputs: readonly TimedInput[]): void {
    if (!this.pacing.mayHold(this.now()) && this.canSend())
      this.client.sendBytes(ToClient.Forwarded, writeInputs(inputs));
  }

  flush(): void {
    const { unsent } = this;
    this.unsent = null;
    if (unsent && this.canSend()) this.client.sendBytes(ToClient.Update, unsent);
  }

  dismiss(code: Dismissal, reason: string): void {
    if (!this.isOpen) return;
    this.client.leave(code, reason);
    setTimeout(() => this.socket.terminate(), CLOSE_WITHIN_MS).unref();
    this.noteDismissal();
  }

  /** The inputs go straight to the client's match. */
  hearInputs(bytes: Uint8Array): void {
    let inputs: SentInput[];
    try {
      inputs = readPlayerInputs(bytes);
    } catch (error) {
      this.refuse((error as Refusal).message);
      return;
    }
    if (this.accept(costOf(inputs))) this.onInputs?.(inputs);
  }

  hearPing(bytes: Uint8Array): void {
    const roundTripMs = readPing(bytes);
    if (roundTripMs === null) this.refuse('This page sent a malformed ping.');
    else if (this.accept(1) && this.canSend()) {
      this.roundTripMs = roundTripMs;
      this.client.sendBytes(ToClient.Pong, writePong({ arrivedAt: this.heardAt, holdMs: this.pacing.holdMs }));
    }
  }

  /** Null if the client has been dropped for it. */
  readCommand(bytes: Buffer): Command | null {
    let command: Command;
    try {
      command = Command.parse(JSON.parse(bytes.toString()));
    } catch {
      this.refuse('This page sent a malformed command.');
      return null;
    }
    return this.accept(1 + (EXTRA_COSTS[command.type] ?? 0)) ? command : null;
  }

  private accept(cost: number): boolean {
    this.heardAt = this.now();
    return this.pay(cost);
  }

  private pay(cost: number): boolean {
    const canPay = this.allowance.tryRemoveTokens(cost);
    if (!canPay) this.refuse('This page sent too many messages too fast.');
    return canPay;
  }

  private refuse(reason: string): void {
    this.dismiss(Dismissal.Misbehaved, reason);
  }

  /** A backlog would grow without limit, and Colyseus's queued patches share one buffer. */
  private canSend(): boolean {
    if (this.socket.bufferedAmount > MOST_UNSENT_BYTES)
      this.dismiss(Dismissal.TooSlow, 'This page fell too far behind.');
    return this.isOpen;
  }
}

/** Each player at a screen may send as much as a player alone does. */
function costOf(inputs: readonly SentInput[]): number {
  const players = Math.min(new Set(inputs.map(({ seat }) => seat)).size, MAX_ON_SCREEN);
  return players === 0 ? 1 : inputs.length / players;
}

function readPlayerInputs(bytes: Uint8Array): SentInput[] {
  const inputs: SentInput[] = [];
  for (const reader = new InputReader(bytes); reader.hasMore; ) {
    const { at, seat, input } = reader.read();
    if (input.kind !== 'controls' && input.kind !== 'action') throw new Refusal('Only the server seats players.');
    inputs.push({ at, seat, input });
  }
  return inputs;
}
