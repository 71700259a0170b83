import { useState } from 'react';
import { useSearchParams } from 'wouter';
import { usualLevelOf } from '#shared/engine/selection.ts';
import type { Checkpoint } from '#shared/protocol/progress.ts';
import { Button } from '../../ui/Button.tsx';
import { membersOf, peopleOf, useKnowledge, useParty } from '../party-context.ts';
import { LeaveButton } from '../people/LeaveButton.tsx';
import { StartsIn } from '../people/StartsIn.tsx';
import './run-offer.css';
import { levelNameOf, useRuns } from './use-runs.ts';

/**
 * The run that the big button offers: the host's furthest, if they have come back alone to a game that stands at its
 * usual first level, and have picked nothing else since.
 */
function useRunOnOffer(): Checkpoint | undefined {
  const { lobby, isHost, game, mode } = useParty();
  const [search] = useSearchParams();
  const [furthest] = useRuns();
  const pick = JSON.stringify([game.id, mode.id, lobby.levelId, lobby.options]);
  const [firstPick] = useState(pick);
  const isUsual = (mode === game.modes[0] || mode.id === furthest?.mode) && lobby.levelId === usualLevelOf(mode, 1);
  const isOnlyScreen = membersOf(lobby).every(({ id, sharesWith }) => (sharesWith || id) === lobby.hostId);
  const hasOtherPlans = pick !== firstPick || lobby.cupRounds > 0 || lobby.isPublic || search.has('ghost');
  return isHost && isOnlyScreen && isUsual && !hasOtherPlans ? furthest : undefined;
}

/** The lobby's one main button, with what it will start. It stays in view. */
export function StartBar() {
  const { party, lobby, game, level } = useParty();
  const offered = useRunOnOffer();
  const isCupNext = useKnowledge(({ standings }) => standings === null) && lobby.cupRounds > 0;
  if (offered) {
    return (
      <div className="panel start-bar run-offer">
        <p>
          Continue your run at <b className="start-bar-pick">{levelNameOf(game, offered)}</b>, or start {level?.name}.
        </p>
        <Button isPrimary onClick={() => party.send({ type: 'continue', runId: offered.id, startsAtOnce: true })}>
          Continue
        </Button>
        <Button onClick={() => party.send({ type: 'start' })}>Start</Button>
        <LeaveButton />
      </div>
    );
  }
  return (
    <div className="panel start-bar">
      {lobby.unplayableBecause && (
        <p className="problem" role="alert">
          {lobby.unplayableBecause}
        </p>
      )}
      <StartButton />
      <div className="start-bar-words">
        <p className="start-bar-pick clipped">
          {isCupNext ? `Tricade Cup: ${lobby.cupRounds} rounds` : `${game.title}: ${level?.name}`}
        </p>
        <StartsIn />
      </div>
      <LeaveButton />
    </div>
  );
}

function StartButton() {
  const { party, lobby, me, isHost } = useParty();
  const isMidContest = useKnowledge(({ standings }) => standings !== null);
  const players = peopleOf(lobby).filter(({ role }) => role === 'player');
  if (isHost) {
    const areTriesSpent = players.length > 0 && players.every(({ hasSpentTry }) => hasSpentTry);
    const isWaiting = lobby.readyBy > 0 && me.isReady;
    const title = isMidContest ? 'Next round' : lobby.runId ? 'Continue' : 'Start';
    return (
      <>
        <Button
          isPrimary
          disabled={areTriesSpent || lobby.unplayableBecause !== ''}
          onClick={() => party.send({ type: 'start' })}
        >
          {isWaiting ? 'Start now' : title}
        </Button>
        {isWaiting && <Button onClick={() => party.send({ type: 'toLobby' })}>Wait</Button>}
      </>
    );
  }
  if (me.role !== 'player' || me.hasSpentTry) return null;
  return (
    <Button isPrimary aria-pressed={me.isReady} onClick={() => party.send({ type: 'ready', isReady: !me.isReady })}>
      Ready
    </Button>
  );
}
