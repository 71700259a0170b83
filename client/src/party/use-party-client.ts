import { useEffect, useMemo } from 'react';
import type { Admission } from '#shared/protocol/parties-api.ts';
import { callApi } from '../api/api.ts';
import { PartyClient } from '../net/link/party-client.ts';
import { FAVOURITE_BADGE, settingOf, useSettings } from '../settings.ts';
import { toast } from '../ui/Toast.tsx';

function favouriteBadge(): number | undefined {
  const choice = settingOf(FAVOURITE_BADGE);
  return choice > 0 ? choice - 1 : undefined;
}

/** Connected for as long as the component is shown. */
export function usePartyClient(code: string, isBigScreen: boolean): PartyClient {
  const party = useMemo(() => {
    const askForSeat = () =>
      callApi<Admission>('POST', `parties/${encodeURIComponent(code)}/seats`, { badge: favouriteBadge(), isBigScreen });
    return new PartyClient({ baseUrl: document.baseURI, askForSeat });
  }, [code, isBigScreen]);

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

  const badge = useSettings(favouriteBadge);
  useEffect(() => {
    if (badge !== undefined) party.send({ type: 'badge', badge });
  }, [party, badge]);
  return party;
}
