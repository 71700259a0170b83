import { Link } from 'wouter';
import { describeCupWin } from '#shared/protocol/cup-words.ts';
import type { CupPodium } from '#shared/protocol/party-history.ts';
import { useApi } from '../api/api.ts';
import { PastPodium } from '../club/PastPodium.tsx';
import { formatEvening } from '../club/words.ts';
import { Button } from '../ui/Button.tsx';
import { copyLink } from '../ui/copy-link.ts';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';

/** A Cup's podium, for anyone who is given its address. It does not lead to the party. */
export default function CupPage({ params: { id } }: { params: { id: string } }) {
  const { data, error } = useApi<CupPodium>(`cups/${encodeURIComponent(id)}`);
  if (!data) return error ? <Notice title="No Cup">{error.message}</Notice> : <Notice title="Loading" isBusy />;
  return (
    <Page title={describeCupWin(data.podium)} blurb={formatEvening(data.endedAt)}>
      <PastPodium podium={data.podium} />
      <div className="row action-row">
        <Link className="button primary" href="/">
          Play
        </Link>
        <Button onClick={() => copyLink(location.href)}>Copy link</Button>
      </div>
    </Page>
  );
}
