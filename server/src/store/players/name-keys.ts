// When two names count as one. Stored keys come from here, so a change needs a migration that empties `lookKey`.
import unhomoglyph from 'unhomoglyph';

/** Spaces, blanks, and accents. The marks of other scripts stay: they are vowels, and tell real names apart. */
const IGNORED = /[\s\p{Default_Ignorable_Code_Point}\u2800]|[\u0300-\u036f]/gu;
const LETTER_BEYOND_ASCII = /(?!\p{ASCII})\p{L}/gu;

function bare(text: string): string {
  return text.normalize('NFKD').replace(IGNORED, '');
}

/**
 * Writes each character as the one that Unicode says it can be mistaken for, so that every upright stroke (I, l, 1, |)
 * becomes "l". Unicode also takes "m" for "rn", which is undone: Amie and Arnie are two names.
 */
function shapesOf(text: string): string {
  return Array.from(text, (character) => unhomoglyph(character).replace('rn', 'm')).join('');
}

/** Equal for names that differ only in case, accents, width, spacing, or capitals that other scripts share. */
export function nameKey(name: string): string {
  const capitals = bare(name).toUpperCase();
  return bare(capitals.replace(LETTER_BEYOND_ASCII, (letter) => unhomoglyph(letter).replaceAll('l', 'I')));
}

/** A reader takes an upright stroke for an I at the start of a word or among capitals, and otherwise for an l. */
function readWord(word: string): string {
  const shapes = shapesOf(bare(word));
  const isInCapitals = /.\p{Lu}/u.test(shapes) && !/(?!l)\p{Ll}/u.test(shapes);
  return shapes.replace(isInCapitals ? /l/g : /^l/, 'I');
}

/** Equal for names that look the same, such as "Olive" with a zero, a capital I or a Greek nu in it. */
export function lookKey(name: string): string {
  return nameKey(name.split(' ').map(readWord).join(''));
}
