import { Link, useLocation } from 'wouter';
import type { LevelDetails } from '#shared/protocol/levels.ts';
import { HideOrder } from '../admin/HideOrder.tsx';
import { callApi, useApi } from '../api/api.ts';
import { usePlayer } from '../api/arcade.ts';
import { PlayerLink, useGameTitle, When } from '../boards/cells.tsx';
import { ReportButton } from '../boards/ReportButton.tsx';
import { addDraft } from '../editor/drafts.ts';
import { LevelPicture } from '../editor/LevelPicture.tsx';
import { accentOf } from '../games/accent.ts';
import { LevelBoard } from '../levels/LevelBoard.tsx';
import { describePlays, fetchRevision } from '../levels/published.ts';
import { PlayButtons } from '../party/levels/PlayButtons.tsx';
import { Button } from '../ui/Button.tsx';
import { copyLink } from '../ui/copy-link.ts';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { Tabs, useTab } from '../ui/Tabs.tsx';
import { toastError } from '../ui/Toast.tsx';

const OUT_OF_PLAY = {
  listed: null,
  withdrawn: 'Withdrawn. Only its author and admins can see it, and its scores are kept.',
  hidden: 'Hidden by an admin. Only its author and admins can see it.',
};

function Level({ level, refresh }: { level: LevelDetails; refresh(): void }) {
  const { id, game, name, author, status, isExample } = level;
  const [, navigate] = useLocation();
  const player = usePlayer();
  const titleOf = useGameTitle();
  const revisions = level.revisions.map((revision) => ({
    ...revision,
    value: String(revision.number),
    title: `Revision ${revision.number}`,
  }));
  const revision = useTab('revision', revisions);
  if (!revision) return null;
  const isMine = player?.id === author?.id && author !== null;
  const whyOutOfPlay = level.isAuthorBanned ? 'Its author is banned. Only admins can see it.' : OUT_OF_PLAY[status];
  const publication = { levelId: id, revision: revision.number };
  const getLevel = () => fetchRevision(id, revision.number);

  async function edit(): Promise<void> {
    const draft = { game, name, level: await getLevel() };
    navigate(`/editor/${addDraft(draft, isMine ? publication : undefined)}`);
  }
  const order = (verb: string) => callApi('POST', `levels/${id}/${verb}`).then(refresh, toastError);

  return (
    <div className="stack" style={accentOf(game)}>
      <div className="level-hero">
        <LevelPicture game={game} version={revision.levelId} getLevel={getLevel} label={`A view of ${name}`} />
        <div className="stack">
          <Link className="muted" href={`/levels?game=${game}`}>
            {titleOf(game)} levels
          </Link>
          <h2>{name}</h2>
          {isExample ? (
            <p>One of the arcade’s own examples. Edit a copy to see how it is made.</p>
          ) : (
            <>
              <p>By {author ? <PlayerLink player={author} /> : 'a former player'}</p>
              <p className="muted">
                {describePlays(level)}. Published <When at={revision.createdAt} />.
              </p>
            </>
          )}
          {whyOutOfPlay && <p className="problem">{whyOutOfPlay}</p>}
          <div className="row action-row">
            {!whyOutOfPlay && <PlayButtons levelId={revision.levelId} />}
            <Button onClick={() => copyLink(location.href)}>Copy link</Button>
            <Button onClick={() => edit().catch(toastError)}>{isMine ? 'Revise' : 'Edit a copy'}</Button>
            {isMine && status === 'listed' && <Button onClick={() => order('withdraw')}>Withdraw</Button>}
            {isMine && status === 'withdrawn' && <Button onClick={() => order('relist')}>List it again</Button>}
            {player?.isAdmin && <HideOrder level={level} onDone={refresh} />}
          </div>
          {!isMine && !isExample && !whyOutOfPlay && (
            <div>
              <ReportButton subject={{ kind: 'level', id }} what={`the level ${name}`} />
            </div>
          )}
        </div>
      </div>
      {revisions.length > 1 && <Tabs title="Revision" name="revision" tabs={revisions} />}
      <LevelBoard boardId={revision.boardId} />
    </div>
  );
}

export default function LevelPage({ params: { id } }: { params: { id: string } }) {
  const { data, error, mutate } = useApi<LevelDetails>(`levels/${encodeURIComponent(id)}`);
  if (error) return <Notice title="No level">{error.message}</Notice>;
  if (!data) return <Notice title="Loading" isBusy />;
  return (
    <Page title={data.name} isTitleHidden>
      <Level level={data} refresh={() => mutate()} />
    </Page>
  );
}
