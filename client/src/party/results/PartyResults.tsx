import { Bulletlist } from 'pixelarticons/react/Bulletlist';
import { Trophy } from 'pixelarticons/react/Trophy';
import type { ReactNode } from 'react';
import type { Mode } from '#shared/engine/game.ts';
import type { Outcome } from '#shared/protocol/news.ts';
import type { Show } from '../../games/show.ts';
import { ResultsSheet } from '../../play/ResultsSheet.tsx';
import { NextOnBigScreen } from '../big-screen/JoinCard.tsx';
import { CrownNews } from '../club/crown.tsx';
import { peopleOf, useOwnIds, useParty } from '../party-context.ts';
import { ChatPanel } from '../people/ChatPanel.tsx';
import { CopyResult } from './CopyResult.tsx';
import { EvenUpOffer } from './EvenUpOffer.tsx';
import { NextEvent } from './NextEvent.tsx';
import { NextLevel } from './NextLevel.tsx';
import { NextRound } from './NextRound.tsx';
import { OwnNews } from './OwnNews.tsx';
import { Podium } from './Podium.tsx';
import { partyVerdictOf } from './party-verdict.ts';
import { Rankings } from './Rankings.tsx';
import { RoundTables } from './RoundTables.tsx';
import { Trophies, TrophyLine } from './Trophies.tsx';
import './stage.css';
import { captionOf, playersOf, standingsOf } from './standings.ts';
import { TallyTable } from './TallyTable.tsx';
import { useSummary } from './use-summary.ts';

/** Results open on the podium wherever there were rivals. One squad is more eager for its story and its next level. */
export function hasStage(outcome: Outcome, { isCooperative }: Pick<Mode, 'isCooperative'>): boolean {
  const players = playersOf(outcome);
  const sides = new Set(players.map(({ team, seat }) => (isCooperative ? 0 : (team ?? seat))));
  return players.length > 1 && (outcome.tally !== null || outcome.matches.length > 1 || sides.size > 1);
}

interface PartyResultsProps {
  outcome: Outcome;
  show: Show | undefined;
  /** The podium is on show, and not the details. */
  isOnStage: boolean;
  onStageChange(isOnStage: boolean): void;
  /** Whose best moment is playing behind the podium. */
  star: string | undefined;
  /** Someone who has lost a puzzle alone wants to see why, and to try again at once. */
  isBoardKeptInView: boolean;
  debrief: ReactNode;
}

export function PartyResults(props: PartyResultsProps) {
  const { outcome, show, isOnStage, onStageChange, star, isBoardKeptInView, debrief } = props;
  const { party, lobby, me, game, mode } = useParty();
  const ownIds = useOwnIds();
  const { matches, tally } = outcome;
  const own = matches.find(({ rows }) => rows.some(({ memberId }) => memberId === me.id));
  const standings = standingsOf(outcome, game.stats, show);
  const summary = useSummary(outcome, standings);
  const isStaged = hasStage(outcome, mode);
  const podium = <Podium standings={standings} show={show} hasTrophy={tally?.nextGame === null} />;

  const tools = !me.isBigScreen && (
    <>
      {isStaged && (
        <button type="button" className="choice" onClick={() => onStageChange(!isOnStage)}>
          {isOnStage ? <Bulletlist /> : <Trophy />}
          {isOnStage ? 'Details' : 'Podium'}
        </button>
      )}
      <CopyResult summary={summary} show={show} />
    </>
  );
  const stage = (
    <>
      <div className="stage-captions">
        {tally && <h2>{captionOf(tally)}</h2>}
        {star && (
          <p className="muted">
            Replay: <bdi>{star}</bdi>'s best moment
          </p>
        )}
      </div>
      {podium}
      <div className="stage-notes">
        <CrownNews />
        <NextEvent />
        <EvenUpOffer outcome={outcome} />
        <TrophyLine outcome={outcome} />
        <OwnNews match={own} />
      </div>
    </>
  );
  const details = (
    <>
      {!isStaged && standings.length > 1 && podium}
      <Trophies outcome={outcome} />
      <NextLevel outcome={outcome} />
      <RoundTables outcome={outcome} />
      {tally && <TallyTable tally={tally} />}
      <NextEvent />
      <EvenUpOffer outcome={outcome} />
      {own && <Rankings match={own} ownId={me.id} />}
      {!me.isBigScreen && debrief}
      {peopleOf(lobby).length > 1 && !me.isBigScreen && <ChatPanel />}
    </>
  );
  return (
    <ResultsSheet
      verdict={partyVerdictOf(outcome, ownIds, mode)}
      isStage={isOnStage}
      tools={tools}
      startsAside={isBoardKeptInView && !own?.finished && !isStaged}
      onAgain={
        isBoardKeptInView && mode.daily !== 'oneTry' ? () => party.send({ type: 'ready', isReady: true }) : undefined
      }
      actions={me.isBigScreen ? <NextOnBigScreen /> : <NextRound outcome={outcome} match={own ?? matches[0]} />}
    >
      {isOnStage ? stage : details}
    </ResultsSheet>
  );
}
