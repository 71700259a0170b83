import { Link, useLocation } from 'wouter';
import type { PartyHistory } from '#shared/protocol/party-history.ts';
import { callApi, useApi } from '../api/api.ts';
import { Evenings } from '../club/Evenings.tsx';
import { HeadToHead } from '../club/HeadToHead.tsx';
import { PartyBests } from '../club/PartyBests.tsx';
import { Reign } from '../club/Reign.tsx';
import { titleOfParty } from '../club/words.ts';
import '../club/history.css';
import { ConfirmButton } from '../ui/ConfirmButton.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';
import { toastError } from '../ui/Toast.tsx';

const REFUSED = [401, 404];
const LEAVING = {
  title: 'Leave this party?',
  effect: 'It goes from your home page. Your results stay in its history, and its link lets you back in.',
  verb: 'Leave',
};

export default function PartyHistoryPage({ params }: { params: { code: string } }) {
  const { data, error } = useApi<PartyHistory>(`parties/${encodeURIComponent(params.code)}/history`);
  const [, navigate] = useLocation();
  if (error && REFUSED.includes(error.status)) {
    return (
      <Notice title="Members only" onRetry={() => navigate(`/party/${params.code}`)} retryTitle="Go to the party">
        Only a party's members can see its history.
      </Notice>
    );
  }
  if (!data) return error ? <Notice title="No history">{error.message}</Notice> : <Notice title="Loading" isBusy />;

  const { code, champions, members } = data;
  const leave = () => callApi('DELETE', `me/parties/${code}`).then(() => navigate('/'), toastError);
  return (
    <Page
      title={titleOfParty(data)}
      action={
        <Link className="button primary" href={`/party/${code}`}>
          Play
        </Link>
      }
    >
      <section className="panel throne" aria-label="The crown">
        <Reign champions={champions} />
        {champions.length === 0 && <p>Nobody wears the crown yet. Win a Cup against a friend to take it.</p>}
      </section>
      <div className="party-history">
        <Evenings code={code} />
        <div className="stack">
          <HeadToHead records={data.records} />
          <PartyBests bests={data.bests} />
          <Panel title="Members">
            <ul className="row">
              {members.map(({ id, name }) => (
                <li key={id}>
                  <Link href={`/players/${id}`}>
                    <bdi>{name}</bdi>
                  </Link>
                </li>
              ))}
            </ul>
            <ConfirmButton question={LEAVING} onConfirm={leave}>
              Leave this party
            </ConfirmButton>
          </Panel>
        </div>
      </div>
    </Page>
  );
}
