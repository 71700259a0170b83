import useSWR from 'swr';
import type { PartyHistory, PastResult, PastResults } from '#shared/protocol/party-history.ts';
import { getApi } from '../../api/api.ts';
import { useParty } from '../party-context.ts';

/** Enough to reach back to the last Cup of an ordinary evening. */
const RECENT_RESULTS = 12;

async function fetchHistory([, code]: readonly [string, string, number]) {
  const history = await getApi<PartyHistory>(`parties/${code}/history`);
  const { results } = await getApi<PastResults>(`parties/${code}/results?limit=${RECENT_RESULTS}`);
  return { ...history, recent: results };
}

/** This party's history, read again whenever the server has added to it. Undefined for someone who is no member. */
export function useHistory(): (PartyHistory & { recent: PastResult[] }) | undefined {
  const { code, historyVersion } = useParty().lobby;
  const options = {
    keepPreviousData: true,
    shouldRetryOnError: false,
    revalidateOnFocus: false,
    dedupingInterval: 200,
  };
  return useSWR(['party history', code, historyVersion] as const, fetchHistory, options).data;
}
