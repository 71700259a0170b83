import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { z } from 'zod';
import { MOST_HANDICAP } from './handicap.ts';
import { MAX_SEATS } from './input.ts';
import type { Recording } from './recording.ts';
import { Refusal } from './refusal.ts';
import { MAX_TEAMS } from './teams.ts';

/** A recording, with the rules that ran it. It never carries code. */
export interface Replay extends Recording {
  rulesId: string;
  /** The state hash at the end, as in a `Summary`. */
  hash: string;
  /** Who sat in each seat. */
  names: string[];
}

// A file is the signature, a byte for the format's version, and then, deflated: the header as JSON, and the inputs.
const SIGNATURE = strToU8('TRICADE-REPLAY');
const FORMAT_VERSION = 1;

/** For a file, and for what it unpacks to. An hour of eight players who never rest takes 4 MB. */
export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;
/** Deflate packs about a thousand to one at best, so each piece unpacks to a few megabytes at most. */
const INFLATE_PIECE_BYTES = 4096;

/** Parsed JSON can take thirty times its size. The header holds the level, and no game allows one near this size. */
const MAX_HEADER_BYTES = 4 * 1024 * 1024;

const Id = z.string().max(80);
const Header = z.object({
  rulesId: Id,
  hash: Id,
  names: z.array(Id).max(MAX_SEATS),
  seed: z.string().max(200),
  length: z.int().min(0),
  setup: z.object({
    game: Id,
    mode: Id,
    levelId: Id,
    level: z.unknown(),
    options: z.record(Id, z.int()),
    seats: z
      .array(
        z.object({
          bot: z.literal([0, 1, 2, 3]),
          team: z
            .int()
            .min(0)
            .max(MAX_TEAMS - 1)
            .optional(),
          handicap: z.int().min(0).max(MOST_HANDICAP).optional(),
        }),
      )
      .min(1)
      .max(MAX_SEATS),
    carry: z.record(Id, z.int()).optional(),
  }),
});

export function encodeReplay({ inputs, ...header }: Replay): Uint8Array {
  const body = encoding.encode((encoder) => {
    encoding.writeVarString(encoder, JSON.stringify(header));
    encoding.writeUint8Array(encoder, inputs);
  });
  return encoding.encode((encoder) => {
    encoding.writeUint8Array(encoder, SIGNATURE);
    encoding.writeUint8(encoder, FORMAT_VERSION);
    encoding.writeUint8Array(encoder, deflateSync(body));
  });
}

/** Throws a `Refusal`. The level is not checked here: only its game knows its shape. */
export function decodeReplay(file: Uint8Array): Replay {
  if (!SIGNATURE.every((byte, index) => file[index] === byte)) throw new Refusal('This is not a Tricade replay.');
  const version = file[SIGNATURE.length] ?? FORMAT_VERSION;
  if (version !== FORMAT_VERSION) {
    throw new Refusal(`This replay is in format ${version}, and this release reads format ${FORMAT_VERSION}.`);
  }
  try {
    const decoder = decoding.createDecoder(inflateWithinLimit(file.subarray(SIGNATURE.length + 1)));
    const json = decoding.readVarUint8Array(decoder);
    if (json.length > MAX_HEADER_BYTES) {
      throw new Refusal(`This replay's level is larger than the limit of ${MAX_HEADER_BYTES / 1024 / 1024} MB.`);
    }
    const header = Header.parse(JSON.parse(strFromU8(json)));
    return { ...header, inputs: decoding.readTailAsUint8Array(decoder) };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('This replay is cut short or damaged.', { cause: error });
  }
}

function inflateWithinLimit(packed: Uint8Array): Uint8Array {
  const unpacked = encoding.createEncoder();
  const inflate = new Inflate((piece) => encoding.writeUint8Array(unpacked, piece));
  for (let start = 0; start < packed.length; start += INFLATE_PIECE_BYTES) {
    const end = start + INFLATE_PIECE_BYTES;
    inflate.push(packed.subarray(start, end), end >= packed.length);
    if (Math.max(packed.length, encoding.length(unpacked)) > MAX_REPLAY_BYTES) {
      throw new Refusal(`This replay is larger than the limit of ${MAX_REPLAY_BYTES / 1024 / 1024} MB.`);
    }
  }
  return encoding.toUint8Array(unpacked);
}
