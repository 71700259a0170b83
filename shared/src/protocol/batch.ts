import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import type { TimedInput } from '../engine/input.ts';
import { InputWriter, readInputs, readNumber } from '../engine/input-codec.ts';
import type { Match } from '../engine/match.ts';

// A batch is: how many more of this client's inputs were taken; the ticks that passed, doubled, plus one if a hash
// follows; the hash; the inputs that counted. Times and controls are changes from where the last batch ended.

export interface Batch {
  taken: number;
  /** The tick to run on to. */
  until: number;
  /** Of the match at that tick. */
  hash: number | null;
  inputs: TimedInput[];
}

/** Gathers what happens to a match from now until `finish`. */
export class BatchWriter {
  readonly inputs: InputWriter;
  private readonly match: Match;
  private readonly startAt: number;

  constructor(match: Match) {
    this.match = match;
    this.startAt = match.now;
    this.inputs = new InputWriter(match.now, match.controls);
  }

  /** The part that is the same for every client. Null if nothing has happened. */
  finish(withHash: boolean): Uint8Array | null {
    const ticks = this.match.now - this.startAt;
    const inputs = this.inputs.bytes();
    if (ticks === 0 && inputs.length === 0) return null;
    return encoding.encode((encoder) => {
      encoding.writeVarUint(encoder, ticks * 2 + Number(withHash));
      if (withHash) encoding.writeUint32(encoder, this.match.hash());
      encoding.writeUint8Array(encoder, inputs);
    });
  }
}

/** One byte holds the count, so a client with more to be told of hears the rest in the next batch. */
export const MOST_TAKEN_IN_BATCH = 0xff;

export function addressBatch(common: Uint8Array, taken: number): Uint8Array {
  const bytes = new Uint8Array(1 + common.length);
  bytes[0] = taken;
  bytes.set(common, 1);
  return bytes;
}

/** `match` must stand where the last batch, or the keyframe, left it. */
export function readBatch(bytes: Uint8Array, match: Match): Batch {
  const decoder = decoding.createDecoder(bytes);
  const taken = decoding.readUint8(decoder);
  const header = readNumber(decoder);
  const hash = header % 2 === 1 ? decoding.readUint32(decoder) : null;
  const inputs = [...readInputs(decoding.readTailAsUint8Array(decoder), match.now, match.controls)];
  return { taken, until: match.now + (header >> 1), hash, inputs };
}
