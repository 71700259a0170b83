import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';

// Every client pings once a second, so these two are bytes: parsing and packing them as a command and news
// would cost more than the sockets do. Pongs come in the order of their pings, so neither says which it is.

const PING_BYTES = 2;
const LONGEST_SHOWN_MS = 9999;

/** It carries the client's latest round trip, for others to see. */
export function writePing(roundTripMs: number): Uint8Array {
  return encoding.encode((encoder) => encoding.writeUint16(encoder, Math.min(roundTripMs, LONGEST_SHOWN_MS)));
}

/** Null if it is malformed. */
export function readPing(bytes: Uint8Array): number | null {
  if (bytes.length !== PING_BYTES) return null;
  return Math.min(decoding.readUint16(decoding.createDecoder(bytes)), LONGEST_SHOWN_MS);
}

export interface Pong {
  /** When the ping arrived, on the server's clock. */
  arrivedAt: number;
  /** How long the server's load asks clients to save up their aim. */
  holdMs: number;
}

export function writePong({ arrivedAt, holdMs }: Pong): Uint8Array {
  return encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, Math.round(arrivedAt));
    encoding.writeUint8(encoder, holdMs);
  });
}

export function readPong(bytes: Uint8Array): Pong {
  const decoder = decoding.createDecoder(bytes);
  return { arrivedAt: decoding.readVarUint(decoder), holdMs: decoding.readUint8(decoder) };
}
