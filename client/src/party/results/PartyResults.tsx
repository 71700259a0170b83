import type { ReactNode } from 'react';
import { teamName } from '#shared/engine/teams.ts';
import { formatPlace } from '#shared/format.ts';
import type { Outcome, Tally } from '#shared/protocol/news.ts';
import { ResultsSheet } from '../../play/ResultsSheet.tsx';
import { ResultTable } from '../../play/ResultTable.tsx';
import { pauseVerdictOf, type Verdict, verdictOf } from '../../play/verdict.ts';
import { NextOnBigScreen } from '../big-screen/JoinCard.tsx';
import { CrownNews } from '../club/crown.tsx';
import { peopleOf, useOwnIds, useParty } from '../party-context.ts';
import { ChatPanel } from '../people/ChatPanel.tsx';
import { EvenUpOffer } from './EvenUpOffer.tsx';
import { NextEvent } from './NextEvent.tsx';
import { NextLevel } from './NextLevel.tsx';
import { NextRound } from './NextRound.tsx';
import { Rankings } from './Rankings.tsx';
import { Podium, TallyTable } from './TallyTable.tsx';

function finalVerdictOf({ kind, rows }: Tally, ownIds: readonly string[]): Verdict {
  const winners = rows.filter(({ place }) => place === 1);
  const prize = kind === 'cup' ? 'the Cup' : 'the series';
  const hasWon = winners.some(({ memberId }) => ownIds.includes(memberId));
  const isYou = hasWon && ownIds.length === 1;
  const isGood = hasWon || !rows.some(({ memberId }) => ownIds.includes(memberId));
  if (winners.length > 1) return { headline: `${isYou ? 'You' : winners.length} share ${prize}`, isGood };
  return { headline: isYou ? `You win ${prize}!` : `${winners[0]?.name} wins ${prize}`, isGood };
}

interface PartyResultsProps {
  outcome: Outcome;
  /** Someone who has lost a puzzle alone wants to see why, and to try again at once. */
  isBoardKeptInView: boolean;
  debrief: ReactNode;
}

export function PartyResults({ outcome, isBoardKeptInView, debrief }: PartyResultsProps) {
  const { party, lobby, me, game, mode } = useParty();
  const ownIds = useOwnIds();
  const { matches, tally } = outcome;
  const own = matches.find(({ rows }) => rows.some(({ memberId }) => memberId === me.id));
  const decided = tally?.nextGame === null ? tally : null;
  // Those who each played alone read best as one table.
  const isOneEach = matches.every(({ rows }) => rows.length === 1);
  const tables = isOneEach
    ? [
        {
          id: 'all',
          squad: 0,
          rows: matches.flatMap(({ rows }, index) => rows.map((row) => ({ ...row, seat: index, place: index + 1 }))),
        },
      ]
    : matches;
  const captionOf = (index: number, squad: number) =>
    mode.isCooperative ? `${formatPlace(index + 1)}: ${teamName(squad)}` : `Match ${squad + 1}`;
  return (
    <ResultsSheet
      verdict={
        decided ? finalVerdictOf(decided, ownIds) : (pauseVerdictOf(outcome) ?? verdictOf(matches, ownIds, mode))
      }
      startsAside={isBoardKeptInView && !own?.finished}
      onAgain={
        isBoardKeptInView && mode.daily !== 'oneTry' ? () => party.send({ type: 'ready', isReady: true }) : undefined
      }
      actions={me.isBigScreen ? <NextOnBigScreen /> : <NextRound outcome={outcome} match={own ?? matches[0]} />}
    >
      {decided?.kind === 'cup' && <Podium tally={decided} />}
      <CrownNews />
      {tally?.kind === 'cup' && <TallyTable tally={tally} />}
      <NextLevel outcome={outcome} />
      {tables.map(({ id, squad, rows }, index) => (
        <ResultTable
          key={id}
          caption={tables.length > 1 ? captionOf(index, squad) : tally && game.title}
          rows={rows}
          stats={game.stats}
          handicapKind={mode.handicap}
          ownIds={ownIds}
        />
      ))}
      <NextEvent />
      <EvenUpOffer outcome={outcome} />
      {own && <Rankings match={own} ownId={me.id} />}
      {tally?.kind === 'series' && <TallyTable tally={tally} />}
      {!me.isBigScreen && debrief}
      {peopleOf(lobby).length > 1 && !me.isBigScreen && <ChatPanel />}
    </ResultsSheet>
  );
}
