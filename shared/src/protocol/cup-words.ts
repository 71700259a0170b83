import { listNames } from '../format.ts';

/** A past Cup's headline, for its page, its link's preview and its party's history. */
export function describeCupWin(places: readonly { name: string; place: number }[]): string {
  const winners = places.filter(({ place }) => place === 1).map(({ name }) => name);
  return `${listNames(winners)} ${winners.length > 1 ? 'shared' : 'won'} the Cup`;
}
