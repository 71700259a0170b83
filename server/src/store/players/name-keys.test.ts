import { createRequire } from 'node:module';
import unhomoglyph from 'unhomoglyph';
import { expect, test } from 'vitest';
import { lookKey, nameKey } from './name-keys.ts';

const clash = (one: string, other: string) => nameKey(one) === nameKey(other) || lookKey(one) === lookKey(other);

test.each([
  ['Ella', 'Elia'],
  ['Ella', 'ELIA'],
  ['Mail', 'Mall'],
  ['MAIL', 'Mall'],
  ['Ian', 'Lan'],
  ['Ali', 'All'],
  ['Amie', 'Arnie'],
  ['Sam1', 'Sami'],
  ['Big Ian', 'Big Lan'],
  ['राम', 'रम'],
])('%s and %s read differently', (one, other) => {
  expect(clash(one, other)).toBe(false);
});

test.each([
  ['Ella', 'EIIa'],
  ['Ella', 'eIla'],
  ['Ella', 'E11a'],
  ['Ella', '\u0415ll\u0430'],
  ['Ian', 'lan'],
  ['Elia', 'ELlA'],
  ['Lily', 'l\u0456ly'],
  ['Olive', '0LIVE'],
  ['Olive', 'Oli\u03bde'],
  ['Tom', 'To\u{1d426}'],
  ['Søren', 'soren'],
  ['Борис', 'БОРИС'],
])('%s and %s look alike', (one, other) => {
  expect(clash(one, other)).toBe(true);
});

test('part of a name is found in any case, and only where it is written', () => {
  const holds = (name: string, part: string) => nameKey(name).includes(nameKey(part));
  expect([holds('Elia', 'LI'), holds('Κώστας', 'κωσ')]).toEqual([true, true]);
  expect([holds('Ella', 'li'), holds('Guest 10', 'lo')]).toEqual([false, false]);
});

test('accounts that release 0.1.0 told apart keep keys of their own, since its key follows from ours', () => {
  const bare = (text: string) =>
    text.normalize('NFKD').replace(/[\s\p{Default_Ignorable_Code_Point}\u2800]|[\u0300-\u036f]/gu, '');
  const fold = (capitals: string) => bare(unhomoglyph(capitals)).toLowerCase();
  const confusables = Object.keys(createRequire(import.meta.url)('unhomoglyph/data.json'));
  expect(confusables.length).toBeGreaterThan(6000);
  expect(confusables.filter((name) => fold(nameKey(name)) !== fold(bare(name).toUpperCase()))).toEqual([]);
});
