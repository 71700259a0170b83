import { navigate } from 'wouter/use-browser-location';
import type { Practice } from '../games/contract.ts';

/** Goes to the practice page. The request rides in the history entry, so it survives a reload. */
export function practise(practice: Practice): void {
  const { game } = 'from' in practice ? practice.from.setup : practice.selection;
  const address = new URL(`practice/${game}`, document.baseURI);
  navigate(address, { state: { practice }, replace: address.pathname === location.pathname });
}
