import { listNames } from '#shared/format.ts';
import type { Champion, PastResult } from '#shared/protocol/party-history.ts';
import { CrownIcon } from '../../club/Reign.tsx';
import { useParty } from '../party-context.ts';
import { useHistory } from './use-history.ts';
import './party-name.css';

/** Stands beside a member's name, if they are the party's champion. */
export function CrownMark({ memberId }: { memberId: string }) {
  return useParty().lobby.members[memberId]?.hasCrown ? <CrownIcon /> : null;
}

function wordCrownNews({ places }: PastResult, champions: readonly Champion[]): string | null {
  const crowned = places.filter(({ crown }) => crown);
  const holders = crowned.length > 0 ? crowned : champions;
  if (holders.length === 0) return null;
  const verb = { won: 'take', defended: 'defend', unchallenged: 'keep' }[crowned[0]?.crown ?? 'unchallenged'];
  const news = `${listNames(holders.map(({ name }) => name))} ${verb}${holders.length > 1 ? '' : 's'} the crown`;
  return crowned.length > 0 ? `${news}!` : `${news}, which was not at stake.`;
}

/** On a Cup's last results: what became of the crown. */
export function CrownNews() {
  const { cupId } = useParty().lobby;
  const history = useHistory();
  const cup = history?.recent.find((result) => result.cupId === cupId);
  const news = history && cup && wordCrownNews(cup, history.champions);
  if (!news) return null;
  return (
    <p className="reign crown-news">
      <CrownIcon />
      <bdi>{news}</bdi>
    </p>
  );
}
