import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import type { TimedInput } from '../engine/input.ts';
import { emptyEncoder, InputWriter, readInputs, readNumber } from '../engine/input-codec.ts';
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

/** Gathers what happens to a match, a batch at a time. */
export class BatchWriter {
  readonly inputs: InputWriter;
  private readonly encoder = encoding.createEncoder();
  private readonly match: Match;
  private startAt: number;

  constructor(match: Match) {
    this.match = match;
    this.startAt = match.now;
    this.inputs = new InputWriter(match.now, match.controls);
  }

  /** The part that is the same for every client, or null if nothing has happened. The next batch starts here. */
  finish(withHash: boolean): Uint8Array | null {
    const { encoder, match } = this;
    const ticks = match.now - this.startAt;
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

/** One byte holds the count, so a client with more to be told of hears the rest in the next batch. */
export const MOST_TAKEN_IN_BATCH = 0xff;
const TAKEN_BYTES = Array.from({ length: MOST_TAKEN_IN_BATCH + 1 }, (_, taken) => Uint8Array.of(taken));

/** One client's batch, in parts, so that it is copied only once: into its message. */
export function addressBatch(common: Uint8Array, taken: number): Uint8Array[] {
  return [TAKEN_BYTES[taken] as Uint8Array, common];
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
