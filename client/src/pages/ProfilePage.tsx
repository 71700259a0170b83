import { Link } from 'wouter';
import type { Shelf } from '#shared/protocol/medals.ts';
import type { Profile } from '#shared/protocol/profiles.ts';
import { useApi } from '../api/api.ts';
import { usePlayer, useWhyOff } from '../api/arcade.ts';
import { useGameTitle } from '../boards/cells.tsx';
import { Bests, LevelsMade, RecentMatches, Runs } from '../boards/ProfileSections.tsx';
import { RatingChart } from '../boards/RatingChart.tsx';
import { ReportButton } from '../boards/ReportButton.tsx';
import { accentOf } from '../games/accent.ts';
import { Showcase, TrophyShelf } from '../shelf/TrophyShelf.tsx';
import { Wardrobe } from '../shelf/Wardrobe.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Tabs, useTab } from '../ui/Tabs.tsx';

const OWN_TABS = [
  { value: 'trophies', title: 'Trophies' },
  { value: 'wardrobe', title: 'Things to wear' },
  { value: 'record', title: 'Bests and matches' },
];

function Ratings({ ratings }: Pick<Profile, 'ratings'>) {
  const titleOf = useGameTitle();
  if (ratings.length === 0) return null;
  return (
    <div className="panels">
      {ratings.map(({ game, rating, matches, history }) => (
        <section key={game} className="panel stack" style={accentOf(game)}>
          <h2>
            {titleOf(game)} rating <span className="accented digits">{rating}</span>
          </h2>
          <RatingChart history={history} />
          <p className="muted">After {matches === 1 ? 'one rated match' : `${matches} rated matches`}.</p>
        </section>
      ))}
    </div>
  );
}

/** With `onChange`, it is the reader's own. */
function PlayRecord({ profile, onChange }: { profile: Profile; onChange: (() => void) | undefined }) {
  const { player, ratings, bests, matches, levels } = profile;
  return (
    <>
      <Ratings ratings={ratings} />
      <Panel title="Bests">
        <Bests bests={bests} />
      </Panel>
      <Panel title="Recent matches">
        <RecentMatches matches={matches} />
      </Panel>
      {levels.length > 0 && (
        <Panel title="Levels made">
          <LevelsMade levels={levels} />
        </Panel>
      )}
      <Panel title="Every run">
        <Runs playerId={player.id} onChange={onChange} />
      </Panel>
    </>
  );
}

export default function ProfilePage({ params }: { params: { id: string } }) {
  const path = `players/${encodeURIComponent(params.id)}`;
  const { data, error, mutate } = useApi<Profile>(path);
  const stored = useApi<Shelf>(`${path}/medals`).data;
  const me = usePlayer();
  const isRegistrationOff = useWhyOff('registration') !== null;
  const tab = useTab('tab', OWN_TABS)?.value;
  if (error) return <Notice title="No profile">{error.message}</Notice>;
  if (!data) return <Notice title="Loading" isBusy />;

  const { player, joinedAt } = data;
  const isOwn = me?.id === player.id;
  const shelf = stored && isOwn ? { ...stored, outfit: me.outfit } : stored;
  // Someone else's shelf has only what they have won, so it is short enough for one page.
  const shows = (part: string) => (isOwn ? tab === part : part !== 'wardrobe');
  return (
    <Page title={player.name}>
      <div className="row muted">
        {player.isGuest ? 'A guest' : 'Playing'} since{' '}
        {new Date(joinedAt).toLocaleDateString(undefined, { dateStyle: 'long' })}.
        {isOwn && me.isUnlisted && ' You keep off the boards, so other players cannot see this page.'}
        {isOwn && (
          <Link href="/account">
            {player.isGuest && !isRegistrationOff ? 'Register to keep it all' : 'Your account'}
          </Link>
        )}
        {me?.isAdmin && <Link href={`/admin?tab=runs&player=${player.id}`}>Review these runs</Link>}
        {!isOwn && <ReportButton subject={{ kind: 'name', id: player.id }} what={`the name ${player.name}`} />}
      </div>
      {data.isBanned && <p className="problem">This player is banned. Only admins can see this page.</p>}
      {shelf && <Showcase shelf={shelf} isOwn={isOwn} />}
      {isOwn && <Tabs title="Show" name="tab" tabs={OWN_TABS} />}
      {shelf && shows('trophies') && <TrophyShelf shelf={shelf} isOwn={isOwn} />}
      {shelf && shows('wardrobe') && <Wardrobe shelf={shelf} />}
      {shows('record') && <PlayRecord profile={data} onChange={isOwn ? () => mutate() : undefined} />}
    </Page>
  );
}
