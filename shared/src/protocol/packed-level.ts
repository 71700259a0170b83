import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** A level is the one large thing that a party's socket carries, so it is packed once, as it is dealt. */
export function packLevel(level: unknown): Uint8Array {
  return deflateSync(strToU8(JSON.stringify(level)));
}

export function unpackLevel(packed: Uint8Array): unknown {
  return JSON.parse(strFromU8(inflateSync(packed)));
}
