// The party that this player was last in on this browser, so that the editor can send it a level.
import { openCollection } from '../personal/collection.ts';

const party = openCollection<string>('party');

export function rememberParty(code: string | undefined): void {
  party.set('code', code);
}

export function recallParty(): string | undefined {
  return party.get('code');
}
