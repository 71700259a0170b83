// The party that this player was last in on this browser, so that the editor or a level's page can bring it a level.
import type { PartyStanding } from '#shared/protocol/levels.ts';
import { getApi, useApi } from '../api/api.ts';
import { openCollection } from '../personal/collection.ts';

const party = openCollection<string>('party');
const standingPath = (code: string) => `party-levels/${code}`;

export function rememberParty(code: string | undefined): void {
  party.set('code', code);
}

/** Null unless that party is still going, and would take a level from this player. */
export async function findLastParty(): Promise<PartyStanding['party']> {
  const code = party.get('code');
  return code ? (await getApi<PartyStanding>(standingPath(code))).party : null;
}

/** The same as `findLastParty`, and null until that is known. */
export function useLastParty(): PartyStanding['party'] {
  const code = party.useAll((all) => all.code);
  return useApi<PartyStanding>(code ? standingPath(code) : null).data?.party ?? null;
}
