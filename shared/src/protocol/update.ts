import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import type { TimedInput } from '../engine/input.ts';
import { emptyEncoder, InputWriter, readInputs, readNumber } from '../engine/input-codec.ts';
import type { Match } from '../engine/match.ts';

// An update is: how many more of this client's inputs were taken; how early each of those came; the ticks that passed,
// doubled, plus one if a hash follows; the hash; the inputs that counted. Times and controls are changes from where the
// last update ended.

export interface Update {
  /** For each of this client's inputs that was taken: how long before the end of its tick it arrived. */
  earlinessMs: number[];
  /** The tick to run on to. */
  until: number;
  /** Of the match at that tick. */
  hash: number | null;
  inputs: TimedInput[];
}

/** Gathers what happens to a match, an update at a time. */
export class UpdateWriter {
  readonly inputs: InputWriter;
  private readonly encoder = encoding.createEncoder();
  private readonly match: Match;
  private startAt: number;

  constructor(match: Match) {
    this.match = match;
    this.startAt = match.now;
    this.inputs = new InputWriter(match.now, match.controls);
  }

  /** How many ticks have passed since the last update. */
  get ticks(): number {
    return this.match.now - this.startAt;
  }

  /** The part that is the same for every client, or null if nothing has happened. The next update starts here. */
  finish(withHash: boolean): Uint8Array | null {
    const { encoder, match, ticks } = this;
    const inputs = this.inputs.bytes();
    if (ticks === 0 && inputs.length === 0) return null;
    this.startAt = match.now;
    this.inputs.restart(match.now, match.controls);

    emptyEncoder(encoder);
    encoding.writeVarUint(encoder, ticks * 2 + Number(withHash));
    if (withHash) encoding.writeUint32(encoder, match.hash());
    encoding.writeUint8Array(encoder, inputs);
    return encoding.toUint8Array(encoder);
  }
}

/** One byte holds the count, so a client with more to be told of hears the rest in the next update. */
export const MOST_TAKEN_IN_UPDATE = 0xff;
/** A signed byte holds each earliness. That is more than the longest lead, so nothing that matters is cut off. */
export const MOST_EARLINESS_MS = 127;

/** One client's update. */
export function addressUpdate(common: Uint8Array, earlinessMs: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(1 + earlinessMs.length + common.length);
  bytes[0] = earlinessMs.length;
  earlinessMs.forEach((ms, index) => {
    bytes[1 + index] = Math.max(-MOST_EARLINESS_MS, Math.min(Math.round(ms), MOST_EARLINESS_MS));
  });
  bytes.set(common, 1 + earlinessMs.length);
  return bytes;
}

/** `match` must stand where the last update, or the keyframe, left it. */
export function readUpdate(bytes: Uint8Array, match: Match): Update {
  const decoder = decoding.createDecoder(bytes);
  const earlinessMs = [...new Int8Array(decoding.readUint8Array(decoder, decoding.readUint8(decoder)))];
  const header = readNumber(decoder);
  const hash = header % 2 === 1 ? decoding.readUint32(decoder) : null;
  const inputs = [...readInputs(decoding.readTailAsUint8Array(decoder), match.now, match.controls)];
  return { earlinessMs, until: match.now + (header >> 1), hash, inputs };
}
