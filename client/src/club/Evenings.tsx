import { Trophy } from 'pixelarticons/react/Trophy';
import { Link } from 'wouter';
import { describeCupWin } from '#shared/protocol/cup-words.ts';
import type { PastResult, PastResults } from '#shared/protocol/party-history.ts';
import { useGames, usePlayer } from '../api/arcade.ts';
import { usePages } from '../api/use-pages.ts';
import { ReplayLink } from '../boards/cells.tsx';
import { accentOf } from '../games/accent.ts';
import { LevelName, ModeName } from '../games/LevelName.tsx';
import { pictureOfLevel } from '../games/level-pictures.ts';
import { Button } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import { type Evening, eveningsOf } from './evenings.ts';
import { Places } from './Places.tsx';
import { countOf, formatEvening } from './words.ts';

const RESULTS_A_PAGE = 60;

/** All that a party has played, with the latest evening open. */
export function Evenings({ code }: { code: string }) {
  const { pages, error, showMore } = usePages<PastResults>(`parties/${code}/results?limit=${RESULTS_A_PAGE}`);
  const evenings = eveningsOf(pages?.flatMap(({ results }) => results) ?? []);
  return (
    <Panel title="Evenings">
      {error && <p className="problem">{error.message}</p>}
      {pages && evenings.length === 0 && <p className="muted">Every round that you play together will be kept here.</p>}
      {evenings.map((evening, index) => (
        <details key={evening.results[0]?.id} className="evening" open={index === 0}>
          <summary>
            <h3>{formatEvening(evening.startedAt)}</h3>
            <span className="muted">{summarise(evening, Boolean(showMore) && index === evenings.length - 1)}</span>
          </summary>
          <ol>
            {evening.results.map((result) =>
              result.round ? (
                <PastRound key={result.id} {...result.round} places={result.places} />
              ) : (
                <PastCup key={result.id} {...result} />
              ),
            )}
          </ol>
        </details>
      ))}
      {showMore && <Button onClick={showMore}>Show earlier</Button>}
    </Panel>
  );
}

/** `isCutShort`: its first rounds may be on the next page. */
function summarise({ results }: Evening, isCutShort: boolean): string {
  const cups = results.filter(({ cupId }) => cupId).length;
  const rounds = `${isCutShort ? 'At least ' : ''}${countOf(results.length - cups, 'round')}`;
  return cups > 0 ? `${rounds}, ${countOf(cups, 'Cup')}` : rounds;
}

function PastCup({ cupId, places }: PastResult) {
  return (
    <li className="past-result past-cup">
      <Trophy />
      <b>
        <bdi>{describeCupWin(places)}</bdi>
      </b>
      <Link className="replay-link" href={`/cups/${cupId}`}>
        Podium
      </Link>
      <Places places={places} />
    </li>
  );
}

function PastRound({ game, mode, levelId, places }: NonNullable<PastResult['round']> & Pick<PastResult, 'places'>) {
  const myId = usePlayer()?.id;
  const modes = useGames()?.find(({ id }) => id === game)?.modes;
  const handicapKind = modes?.find(({ id }) => id === mode)?.handicap;
  const followed = places.find(({ id }) => id === myId) ?? places[0];
  return (
    <li className="past-result" style={accentOf(game)}>
      <img src={pictureOfLevel(game, levelId)} alt="" loading="lazy" />
      <p>
        <b className="accented">
          <ModeName game={game} mode={mode} />
        </b>{' '}
        <LevelName game={game} levelId={levelId} />
      </p>
      {followed && <ReplayLink {...followed} />}
      <Places places={places} handicapKind={handicapKind} />
    </li>
  );
}
