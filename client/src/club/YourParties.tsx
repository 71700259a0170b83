import { useState } from 'react';
import { Link } from 'wouter';
import { listNames } from '#shared/format.ts';
import type { OwnParties } from '#shared/protocol/party-history.ts';
import { useApi } from '../api/api.ts';
import { usePlayer } from '../api/arcade.ts';
import { Reign } from './Reign.tsx';
import { formatEvening, titleOfParty } from './words.ts';

const LIST = { refreshMs: 10_000, shownAtFirst: 3 } as const;

/** For the home page. It shows nothing to someone who has no party yet. */
export function YourParties() {
  const { data } = useApi<OwnParties>(usePlayer() ? 'me/parties' : null, { refreshInterval: LIST.refreshMs });
  const [showsAll, setShowsAll] = useState(false);
  const parties = [...(data?.parties ?? [])].sort((a, b) => Math.sign(b.present.length) - Math.sign(a.present.length));
  if (parties.length === 0) return null;
  return (
    <section className="your-parties" aria-label="Your parties">
      <ul>
        {parties.slice(0, showsAll ? undefined : LIST.shownAtFirst).map((party) => (
          <PartyCard key={party.code} {...party} />
        ))}
      </ul>
      {!showsAll && parties.length > LIST.shownAtFirst && (
        <button type="button" className="choice" onClick={() => setShowsAll(true)}>
          All {parties.length} of your parties
        </button>
      )}
    </section>
  );
}

function PartyCard(party: OwnParties['parties'][number]) {
  const { code, present, champions, usedAt } = party;
  const title = titleOfParty(party);
  const isOn = present.length > 0;
  return (
    <li className="panel party-card" data-on={isOn}>
      <div>
        <h2 className="clipped">
          <bdi>{title}</bdi>
        </h2>
        <p className="party-presence">
          {isOn ? `In now: ${listNames(present)}` : `Nobody is in. Last met ${formatEvening(usedAt)}`}
        </p>
        <Reign champions={champions} />
      </div>
      <div className="party-card-links">
        <Link className="button" href={`/party/${code}`} aria-label={`${isOn ? 'Join' : 'Open'} ${title}`}>
          {isOn ? 'Join' : 'Open'}
        </Link>
        <Link href={`/party/${code}/history`} aria-label={`History of ${title}`}>
          History
        </Link>
      </div>
    </li>
  );
}
