import { Link } from 'wouter';
import type { Profile } from '#shared/protocol/profiles.ts';
import { useApi } from '../api/api.ts';
import { usePlayer, useWhyOff } from '../api/arcade.ts';
import { useGameTitle } from '../boards/cells.tsx';
import { Bests, LevelsMade, RecentMatches, Runs } from '../boards/ProfileSections.tsx';
import { RatingChart } from '../boards/RatingChart.tsx';
import { ReportButton } from '../boards/ReportButton.tsx';
import { accentOf } from '../games/accent.ts';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';

export default function ProfilePage({ params }: { params: { id: string } }) {
  const { data, error, mutate } = useApi<Profile>(`players/${encodeURIComponent(params.id)}`);
  const me = usePlayer();
  const isRegistrationOff = useWhyOff('registration') !== null;
  const titleOf = useGameTitle();
  if (error) return <Notice title="No profile">{error.message}</Notice>;
  if (!data) return <Notice title="Loading" isBusy />;

  const { player, joinedAt, ratings, levels } = data;
  const isOwn = me?.id === player.id;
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
      {ratings.length > 0 && (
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
      )}
      <Panel title="Bests">
        <Bests bests={data.bests} />
      </Panel>
      <Panel title="Recent matches">
        <RecentMatches matches={data.matches} />
      </Panel>
      {levels.length > 0 && (
        <Panel title="Levels made">
          <LevelsMade levels={levels} />
        </Panel>
      )}
      <Panel title="Every run">
        <Runs playerId={player.id} onChange={isOwn ? () => mutate() : undefined} />
      </Panel>
    </Page>
  );
}
