import { Link } from 'wouter';
import { formatHeadline } from '#shared/format.ts';
import type { Challenge } from '#shared/protocol/challenges.ts';
import { useGames, usePlayer } from '../api/arcade.ts';
import { accentOf } from '../games/accent.ts';
import { ControlsCard } from '../games/ControlsCard.tsx';
import { LevelName, ModeName } from '../games/LevelName.tsx';
import { pictureOfLevel } from '../games/level-pictures.ts';
import { Button } from '../ui/Button.tsx';
import { copyLink } from '../ui/copy-link.ts';
import { Page } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';
import { MarkTable } from './MarkTable.tsx';
import { describeStanding } from './words.ts';
import './challenge.css';

interface ChallengeCardProps {
  challenge: Challenge;
  isBusy: boolean;
  onRace(): void;
}

/** What there is to beat, and how everyone has done. */
export function ChallengeCard({ challenge, isBusy, onRace }: ChallengeCardProps) {
  const { game, levelId, sender, run, answers } = challenge;
  const myId = usePlayer()?.id;
  const stats = useGames()?.find(({ id }) => id === game)?.stats ?? [];
  const isSender = sender.id === myId;
  const hasTried = answers.some(({ player }) => player.id === myId);
  const rows = answers.map(({ player, tries, ...mark }) => ({
    key: player.id,
    name: player.name,
    mark,
    note: tries === 1 ? 'First try' : `Best of ${tries} tries`,
    isMine: player.id === myId,
  }));
  return (
    <Page title={isSender ? 'Your challenge' : `${sender.name} challenges you`}>
      <div className="challenge" style={accentOf(game)}>
        <section className="panel challenge-course" aria-label="The run to beat">
          <img src={pictureOfLevel(game, levelId)} alt="" />
          <div className="stack">
            <div>
              <p className="accented">
                <ModeName {...challenge} />
              </p>
              <h2>
                <LevelName {...challenge} />
              </h2>
            </div>
            <p className="challenge-mark digits">{formatHeadline(stats, run.stats)}</p>
            <p role="status">
              <bdi>{describeStanding(challenge, myId)}</bdi>
            </p>
            <div className="row action-row">
              <Button isPrimary aria-busy={isBusy} disabled={isBusy} onClick={onRace}>
                {hasTried ? 'Race again' : 'Race'}
              </Button>
              {/* Before a first try, the replay would give a board's mines away. */}
              {(hasTried || isSender) && (
                <Link className="button" href={`/replays/${run.replayId}?seat=${run.seat}`}>
                  Watch the ghost
                </Link>
              )}
              <Button onClick={() => copyLink(location.href)}>Copy link</Button>
            </div>
          </div>
        </section>
        <Panel title="Standings">
          <MarkTable stats={stats} rows={[{ key: 'ghost', name: run.name, mark: run, note: 'The ghost' }, ...rows]} />
        </Panel>
        <section className="panel" aria-label="Controls">
          <ControlsCard game={game} />
        </section>
      </div>
    </Page>
  );
}
