import { useEffect, useMemo } from 'react';
import type { Admission } from '#shared/protocol/parties-api.ts';
import { callApi } from '../api/api.ts';
import { PartyClient } from '../net/link/party-client.ts';
import { toast } from '../ui/Toast.tsx';

/** Connected for as long as the component is shown. */
export function usePartyClient(code: string): PartyClient {
  const party = useMemo(() => {
    const askForSeat = () => callApi<Admission>('POST', `parties/${encodeURIComponent(code)}/seats`);
    return new PartyClient({ baseUrl: document.baseURI, askForSeat });
  }, [code]);

  useEffect(() => {
    party.connect();
    const unsubscribe = party.store.subscribe(({ notice }, before) => {
      if (notice && notice !== before.notice) toast(notice.text);
    });
    return () => {
      unsubscribe();
      party.disconnect();
    };
  }, [party]);
  return party;
}
