// The one place that relies on more of Colyseus than its public interface. screened-socket.test.ts holds each reliance.
import { type Client, Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES } from '#shared/protocol/limits.ts';
import { ToServer } from '#shared/protocol/party-link.ts';

const OUR_TYPES: readonly unknown[] = Object.values(ToServer);

/**
 * The class of every socket that the transport accepts. It keeps from Colyseus any frame that our own page would not
 * send, because Colyseus throws out of the socket's listener on a frame that is cut short, answers some frames outside
 * our rate limit, and drops the sender of others without telling it why.
 *
 * Reliance: a client's first frame starts with `JOIN_ROOM`, and `sendBytes` writes `ROOM_DATA_BYTES` and then the type.
 */
export class ScreenedSocket extends WebSocket {
  /** It is called, with a sentence for the sender, in place of passing a frame on. */
  onForeignFrame: (reason: string) => void = () => this.terminate();
  /** The client has answered Colyseus's handshake. Until then Colyseus queues all that is sent to it. */
  hasJoined = false;

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event !== 'message') return super.emit(event, ...args);
    if (this.readyState !== WebSocket.OPEN) return false;
    const fault = this.faultOf(args[0] as Buffer);
    if (fault) this.onForeignFrame(fault);
    this.hasJoined ||= !fault;
    return !fault && super.emit(event, ...args);
  }

  private faultOf(frame: Buffer): string | null {
    if (frame.length > MAX_MESSAGE_BYTES) return `This page sent a message of over ${MAX_MESSAGE_BYTES} bytes.`;
    const isOurs = this.hasJoined
      ? frame[0] === Protocol.ROOM_DATA_BYTES && OUR_TYPES.includes(frame[1])
      : frame[0] === Protocol.JOIN_ROOM;
    return isOurs ? null : 'This page sent a message that the arcade does not know.';
  }
}

/**
 * Colyseus has no word for how much a client has left unread, nor a way to cut off one that ignores a close.
 *
 * Reliance: with the WebSocket transport, a client's `ref` is its socket.
 */
export function socketOf(client: Client): ScreenedSocket {
  return client.ref as ScreenedSocket;
}
