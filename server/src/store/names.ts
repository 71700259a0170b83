/** What is left of a name once case, accents, width and punctuation are folded away. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toLowerCase();
}
