import type { GameInfo } from '#shared/protocol/api.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import type { Invite } from '#shared/protocol/parties-api.ts';
import { callApi } from './api.ts';

export interface PartyPlan extends Partial<Wishes> {
  cupLaps?: number;
  /** Its page goes past the lobby, into the first round. */
  startsAtOnce?: boolean;
  /** Its page opens on the mode's levels. */
  picksLevel?: boolean;
  /** One of the player's runs of the game, which its page goes on with at once. */
  runId?: string;
}

/** For one player, and past the lobby, unless the mode is a contest: the lobby is where its rivals are added. */
export function planAlone(games: readonly GameInfo[] | undefined, wishes: Wishes): PartyPlan {
  const mode = games?.find(({ id }) => id === wishes.game)?.modes.find(({ id }) => id === wishes.mode);
  return { ...wishes, startsAtOnce: mode && !mode.isRated && !mode.hasTeams };
}

/** Starts a private party, and answers with the path of its page. */
export async function openParty({ startsAtOnce, picksLevel, runId, ...wishes }: PartyPlan): Promise<string> {
  const { code } = await callApi<Invite>('POST', 'parties', wishes);
  if (runId) return `/party/${code}?${new URLSearchParams({ run: runId })}`;
  if (picksLevel) return `/party/${code}?pick=level`;
  return `/party/${code}${startsAtOnce ? '?start=now' : ''}`;
}
