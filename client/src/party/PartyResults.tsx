import type { ReactNode } from 'react';
import type { Outcome, Tally } from '#shared/protocol/news.ts';
import { ResultsSheet } from '../play/ResultsSheet.tsx';
import { ResultTable } from '../play/ResultTable.tsx';
import { type Verdict, verdictOf } from '../play/verdict.ts';
import { accentOf } from '../ui/accent.ts';
import { Button } from '../ui/Button.tsx';
import { formatPlace } from '../ui/format.ts';
import { ChatPanel } from './ChatPanel.tsx';
import { LeaveButton } from './LeaveButton.tsx';
import { peopleOf, useParty } from './party-context.ts';
import { Rankings } from './Rankings.tsx';
import { StartsIn } from './StartsIn.tsx';
import { Podium, TallyTable } from './TallyTable.tsx';

function finalVerdictOf({ kind, rows }: Tally, ownId: string): Verdict {
  const winners = rows.filter(({ place }) => place === 1);
  const prize = kind === 'cup' ? 'the Cup' : 'the series';
  const isGood = winners.some(({ memberId }) => memberId === ownId);
  if (winners.length > 1) return { headline: `${winners.length} share ${prize}`, isGood };
  return { headline: isGood ? `You win ${prize}!` : `${winners[0]?.name} wins ${prize}`, isGood };
}

interface PartyResultsProps {
  outcome: Outcome;
  /** Someone who has lost a puzzle alone wants to see why, and to try again at once. */
  isBoardKeptInView: boolean;
  debrief: ReactNode;
}

export function PartyResults({ outcome, isBoardKeptInView, debrief }: PartyResultsProps) {
  const { party, lobby, me, game, mode } = useParty();
  const { matches, tally } = outcome;
  const own = matches.find(({ rows }) => rows.some(({ memberId }) => memberId === me.id));
  const decided = tally?.nextGame === null ? tally : null;
  // Those who each played alone read best as one table.
  const isOneEach = matches.every(({ rows }) => rows.length === 1);
  const tables = isOneEach
    ? [
        {
          id: 'all',
          rows: matches.flatMap(({ rows }, index) => rows.map((row) => ({ ...row, seat: index, place: index + 1 }))),
        },
      ]
    : matches;
  return (
    <ResultsSheet
      verdict={decided ? finalVerdictOf(decided, me.id) : verdictOf(matches, me.id, mode.isCooperative)}
      startsAside={isBoardKeptInView && !own?.finished}
      onAgain={
        isBoardKeptInView && mode.daily !== 'oneTry' ? () => party.send({ type: 'ready', isReady: true }) : undefined
      }
      actions={
        <NextRound
          outcome={outcome}
          replayId={(own ?? matches[0])?.id}
          isStored={(own ?? matches[0])?.storage === 'saved'}
        />
      }
    >
      {decided?.kind === 'cup' && <Podium tally={decided} />}
      {tally?.kind === 'cup' && <TallyTable tally={tally} ownId={me.id} />}
      {tables.map(({ id, rows }, index) => (
        <ResultTable
          key={id}
          caption={tables.length > 1 ? `${formatPlace(index + 1)} squad` : tally && game.title}
          rows={rows}
          stats={game.stats}
          ownId={me.id}
        />
      ))}
      {own && <Rankings match={own} ownId={me.id} />}
      {tally?.kind === 'series' && <TallyTable tally={tally} ownId={me.id} />}
      {debrief}
      {peopleOf(lobby).length > 1 && <ChatPanel />}
    </ResultsSheet>
  );
}

function titleOfAgain({ tally, nextLevelId }: Outcome, isAlone: boolean): string {
  if (tally?.nextGame) return 'Next round';
  if (tally?.kind === 'cup') return 'Another Cup';
  if (nextLevelId) return 'Next level';
  return isAlone ? 'Play again' : 'Rematch';
}

function NextRound({ outcome, replayId, isStored }: { outcome: Outcome; replayId?: string; isStored: boolean }) {
  const { party, lobby, me, isHost, games, game, mode } = useParty();
  const people = peopleOf(lobby);
  const isPlayer = me.role === 'player';
  const isMidContest = Boolean(outcome.tally?.nextGame);
  const isTrySpent = mode.daily === 'oneTry';
  const votesFor = (id: string) => people.filter(({ isReady, vote }) => isReady && vote === id).length;
  return (
    <>
      <div className="row action-row">
        {(isPlayer || isHost) && !isTrySpent && (
          <Button
            isPrimary
            autoFocus
            aria-pressed={me.isReady && me.vote === ''}
            onClick={() => party.send(isPlayer ? { type: 'ready', isReady: true } : { type: 'start' })}
          >
            {titleOfAgain(outcome, people.length === 1)}
          </Button>
        )}
        {isStored && !isTrySpent && (
          <a className="button" href={`replays/${replayId}`} target="_blank" rel="noopener">
            Watch replay
          </a>
        )}
        {isHost && (
          <Button isPrimary={isTrySpent} autoFocus={isTrySpent} onClick={() => party.send({ type: 'toLobby' })}>
            Lobby
          </Button>
        )}
        <LeaveButton />
        <StartsIn />
      </div>
      {isPlayer && !isMidContest && (
        <div className="emotes">
          <span className="muted">{people.length > 1 ? 'Vote for' : 'Or play'}</span>
          {games
            .filter(({ id }) => id !== game.id || outcome.tally?.kind === 'cup')
            .map(({ id, title }) => (
              <button
                key={id}
                type="button"
                className="choice vote"
                style={accentOf(id)}
                aria-pressed={me.vote === id}
                onClick={() => party.send({ type: 'vote', game: id })}
              >
                {title}
                {votesFor(id) > 0 && <span className="digits">{votesFor(id)}</span>}
              </button>
            ))}
        </div>
      )}
    </>
  );
}
