import { type Client, ClientState, Protocol } from '@colyseus/core';
import { TokenBucket } from 'limiter';
import type { WebSocket } from 'ws';
import type { StampedInput } from '#shared/engine/due-inputs.ts';
import { readInputs } from '#shared/engine/input-codec.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { Command } from '#shared/protocol/commands.ts';
import { MAX_MESSAGE_BYTES } from '#shared/protocol/limits.ts';
import type { News } from '#shared/protocol/news.ts';
import { Dismissal, ToClient, ToServer } from '#shared/protocol/party-link.ts';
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

/** One client's socket. Everything that it sends is checked here, and a client that misbehaves is told why it is dropped. */
export class Connection implements Link {
  /** Set this to hear that the server has closed the link, without waiting for the socket to follow. */
  onDismiss: () => void = () => {};
  private readonly client: Client;
  private readonly socket: WebSocket;
  private readonly allowance = new TokenBucket({
    bucketSize: ALLOWANCE.burst,
    tokensPerInterval: ALLOWANCE.perSecond,
    interval: 'second',
  });

  /** Make it before Colyseus listens to the socket, so that it sees each frame first. */
  constructor(client: Client) {
    this.client = client;
    this.socket = client.ref as WebSocket;
    this.allowance.content = ALLOWANCE.burst;
    this.socket.on('message', (frame: Buffer) => this.screen(frame));
    for (const control of ['ping', 'pong']) this.socket.on(control, () => this.pay(1));
  }

  get isOpen(): boolean {
    return this.client.state !== ClientState.LEAVING;
  }

  tell(news: News): void {
    if (this.canSend()) this.client.send(ToClient.News, news);
  }

  sendBatch(bytes: Uint8Array): void {
    if (this.canSend()) this.client.sendBytes(ToClient.Batch, bytes);
  }

  dismiss(code: Dismissal, reason: string): void {
    if (!this.isOpen) return;
    // Colyseus reads no more from a client in this state.
    this.client.state = ClientState.LEAVING;
    this.client.leave(code, reason);
    setTimeout(() => this.socket.terminate(), CLOSE_WITHIN_MS).unref();
    // Later, because this may be in the middle of a loop over the party's members.
    queueMicrotask(this.onDismiss);
  }

  /** Null if the client has been dropped for it. */
  readInputs(bytes: Uint8Array): StampedInput[] | null {
    const inputs: StampedInput[] = [];
    try {
      for (const { at, input } of readInputs(bytes)) {
        if (input.kind !== 'controls' && input.kind !== 'action') throw new Refusal('Only the server seats players.');
        inputs.push({ at, input });
      }
    } catch (error) {
      return this.refuse((error as Refusal).message);
    }
    return inputs.length <= 1 || this.pay(inputs.length - 1) ? inputs : null;
  }

  /** Null if the client has been dropped for it. */
  readCommand(bytes: Buffer): Command | null {
    let command: Command;
    try {
      command = Command.parse(JSON.parse(bytes.toString()));
    } catch {
      return this.refuse('This page sent a malformed command.');
    }
    return this.pay(EXTRA_COSTS[command.type] ?? 0) ? command : null;
  }

  /** Colyseus drops a client without saying why, and can throw on a frame that is cut short, so it gets only ours. */
  private screen(frame: Buffer): void {
    if (!this.isOpen || !this.pay(1)) return;
    const [code, type] = frame;
    const isHandshake = code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM;
    const isOurs = code === Protocol.ROOM_DATA_BYTES && (type === ToServer.Inputs || type === ToServer.Command);
    if (frame.length > MAX_MESSAGE_BYTES) this.refuse(`This page sent a message of over ${MAX_MESSAGE_BYTES} bytes.`);
    else if (!isHandshake && !(isOurs && this.client.state === ClientState.JOINED)) this.refuse(NOT_OURS);
  }

  private pay(cost: number): boolean {
    const canPay = cost === 0 || this.allowance.tryRemoveTokens(cost);
    if (!canPay) this.refuse(TOO_MUCH);
    return canPay;
  }

  private refuse(reason: string): null {
    this.dismiss(Dismissal.Misbehaved, reason);
    return null;
  }

  /** A backlog would grow without limit, and Colyseus's queued patches share one buffer. */
  private canSend(): boolean {
    if (this.socket.bufferedAmount > MOST_UNSENT_BYTES)
      this.dismiss(Dismissal.TooSlow, 'This page fell too far behind.');
    return this.isOpen;
  }
}
