export const savesPath = (game: string) => `me/saves/${game}`;

/** A browser takes "." and ".." in an address for folders. A space after them stops that, and the server trims it. */
export function savePath(game: string, name: string): string {
  return `${savesPath(game)}/${encodeURIComponent(name.replace(/^\.\.?$/, '$& '))}`;
}
