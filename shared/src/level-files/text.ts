import { Refusal } from '../engine/refusal.ts';

/** Node and every browser have it, but this folder is compiled with the types of neither. */
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

const MOST_QUOTED = 40;

/** `fault` begins the refusal, as in "a.tmx cannot be read". */
export function textOf(bytes: Uint8Array, fault: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    const remedy = 'if it was saved as UTF-16 or in another encoding, save it as UTF-8';
    throw new Refusal(`${fault}: it is not UTF-8 text (${remedy}).`, { cause });
  }
}

/** At most `mostLength` code units, cut between whole characters: a flag or a family emoji is kept or dropped whole. */
export function clip(text: string, mostLength: number): string {
  if (text.length <= mostLength) return text;
  // Whether a character ends at the cut depends only on the one code point after it.
  const characters = new Intl.Segmenter().segment(text.slice(0, mostLength + 2));
  return text.slice(0, characters.containing(mostLength)?.index);
}

/** A name from a file, fit to stand in a sentence. */
export function quoted(name: string): string {
  return JSON.stringify(clip(name, MOST_QUOTED));
}
