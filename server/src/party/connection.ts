import { type Client, ClientState, Protocol } from '@colyseus/core';
import { TokenBucket } from 'limiter';
import type { WebSocket } from 'ws';
import type { StampedInput } from '#shared/engine/due-inputs.ts';
import { InputReader } from '#shared/engine/input-codec.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { Command } from '#shared/protocol/commands.ts';
import { MAX_MESSAGE_BYTES } from '#shared/protocol/limits.ts';
import type { News } from '#shared/protocol/news.ts';
import { Dismissal, ToClient, ToServer } from '#shared/protocol/party-link.ts';
import { readPing, writePong } from '#shared/protocol/ping.ts';
import type { Link } from './member.ts';

/** A message or an input costs 1. The burst lets through all that an honest client has saved up in a long stall. */
const ALLOWANCE = { burst: 1500, perSecond: 200 } as const;
/** Commands that make the server do real work. */
const EXTRA_COSTS: Partial<Record<Command['type'], number>> = {
  follow: 40,
  watchNextSquad: 40,
  restart: 20,
  continue: 40,
  fetchReplay: 100,
};
/** More than any level and keyframe together. */
const MOST_UNSENT_BYTES = 1024 * 1024;
/** A client that does not answer a close, perhaps because it is not reading, is then cut off. */
const CLOSE_WITHIN_MS = 2000;

const NOT_OURS = 'This page sent a message that the arcade does not know.';
const TOO_MUCH = 'This page sent too many messages too fast.';

/** A frame of bytes starts with Colyseus's code for that, and then its type. */
const HEADER_BYTES = 2;
const BATCH_HEADER = Uint8Array.of(Protocol.ROOM_DATA_BYTES, ToClient.Batch);
const PONG_HEADER = Uint8Array.of(Protocol.ROOM_DATA_BYTES, ToClient.Pong);
/** More than an honest client sends between two pulses. */
const MOST_UNREAD = 16;

export interface ConnectionListener {
  onInputs(inputs: StampedInput[]): void;
  /** Answers with the time on the server's clock. */
  onPing(roundTripMs: number): number;
  onCommand(command: Command): void;
  /** The server has closed the link. The socket may take a while to follow. */
  onDismiss(): void;
}

/** One client's socket. Everything that it sends is checked here, and a client that misbehaves is told why it is dropped. */
export class Connection implements Link {
  /**
   * Set this while inputs count only at the next pulse, and have the pulse call `readInputs`. Each message wakes the
   * process to cold caches, so reading them all in one go costs a fraction of reading each as it comes.
   */
  canInputsWait = false;
  private readonly client: Client;
  private readonly socket: WebSocket;
  private readonly listener: ConnectionListener;
  private unread: Buffer[] = [];
  private unsent: Buffer | null = null;
  private readonly allowance = new TokenBucket({
    bucketSize: ALLOWANCE.burst,
    tokensPerInterval: ALLOWANCE.perSecond,
    interval: 'second',
  });

  /** Make it before Colyseus listens to the socket, so that it sees the first frame first. */
  constructor(client: Client, listener: ConnectionListener) {
    this.client = client;
    this.socket = client.ref as WebSocket;
    this.listener = listener;
    this.allowance.content = ALLOWANCE.burst;
    this.socket.once('message', (frame: Buffer) => this.takeOver(frame));
    for (const control of ['ping', 'pong']) this.socket.on(control, () => this.pay(1));
  }

  get isOpen(): boolean {
    return this.client.state !== ClientState.LEAVING;
  }

  tell(news: News): void {
    this.flush();
    if (this.canSend()) this.client.send(ToClient.News, news);
  }

  /** It waits for `flush`, or for the next thing that must follow it. */
  sendBatch(parts: readonly Uint8Array[]): void {
    this.flush();
    this.unsent = Buffer.concat([BATCH_HEADER, ...parts]);
  }

  flush(): void {
    const { unsent } = this;
    this.unsent = null;
    if (unsent && this.canSend()) this.socket.send(unsent);
  }

  dismiss(code: Dismissal, reason: string): void {
    if (!this.isOpen) return;
    // Colyseus reads no more from a client in this state.
    this.client.state = ClientState.LEAVING;
    this.client.leave(code, reason);
    setTimeout(() => this.socket.terminate(), CLOSE_WITHIN_MS).unref();
    // Later, because this may be in the middle of a loop over the party's members.
    queueMicrotask(() => this.listener.onDismiss());
  }

  /** Hands the listener all the inputs that have come. */
  readInputs(): void {
    const frames = this.unread;
    if (frames.length === 0 || !this.isOpen) return;
    this.unread = [];
    const inputs: StampedInput[] = [];
    try {
      for (const frame of frames) readPlayerInputs(frame.subarray(HEADER_BYTES), inputs);
    } catch (error) {
      this.refuse((error as Refusal).message);
      return;
    }
    if (this.pay(Math.max(frames.length, inputs.length))) this.listener.onInputs(inputs);
  }

  /** Colyseus drops a client without saying why, and can throw on a frame that is cut short, so it hears only the first. */
  private takeOver(frame: Buffer): void {
    if (frame[0] !== Protocol.JOIN_ROOM) this.refuse(NOT_OURS);
    // A listener that is removed during an event still hears that event.
    this.socket.removeAllListeners('message').on('message', (next: Buffer) => this.hear(next));
  }

  private hear(frame: Buffer): void {
    if (!this.isOpen) return;
    const type = frame[0] === Protocol.ROOM_DATA_BYTES ? frame[1] : null;
    if (frame.length > MAX_MESSAGE_BYTES) this.refuse(`This page sent a message of over ${MAX_MESSAGE_BYTES} bytes.`);
    else if (type === ToServer.Inputs) this.hearInputs(frame);
    else if (type === ToServer.Ping) this.hearPing(frame);
    else if (type === ToServer.Command) this.hearCommand(frame);
    else this.refuse(NOT_OURS);
  }

  private hearInputs(frame: Buffer): void {
    this.unread.push(frame);
    if (!this.canInputsWait || this.unread.length > MOST_UNREAD) this.readInputs();
  }

  private hearPing(frame: Buffer): void {
    const roundTripMs = readPing(frame.subarray(HEADER_BYTES));
    if (roundTripMs === null) this.refuse('This page sent a malformed ping.');
    else if (this.pay(1) && this.canSend())
      this.socket.send(Buffer.concat([PONG_HEADER, writePong(this.listener.onPing(roundTripMs))]));
  }

  private hearCommand(frame: Buffer): void {
    // The command may end the match that they were meant for.
    this.readInputs();
    let command: Command;
    try {
      command = Command.parse(JSON.parse(frame.subarray(HEADER_BYTES).toString()));
    } catch {
      this.refuse('This page sent a malformed command.');
      return;
    }
    if (this.isOpen && this.pay(1 + (EXTRA_COSTS[command.type] ?? 0))) this.listener.onCommand(command);
  }

  private pay(cost: number): boolean {
    const canPay = this.allowance.tryRemoveTokens(cost);
    if (!canPay) this.refuse(TOO_MUCH);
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

function readPlayerInputs(bytes: Uint8Array, into: StampedInput[]): void {
  for (const reader = new InputReader(bytes); reader.hasMore; ) {
    const { at, input } = reader.read();
    if (input.kind !== 'controls' && input.kind !== 'action') throw new Refusal('Only the server seats players.');
    into.push({ at, input });
  }
}
