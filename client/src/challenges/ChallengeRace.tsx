import { useEffect, useEffectEvent, useState } from 'react';
import { challengeSetup, markOf, verdictAgainst } from '#shared/engine/challenge.ts';
import type { Game } from '#shared/engine/game.ts';
import { Referee } from '#shared/engine/referee.ts';
import { encodeReplay } from '#shared/engine/replay.ts';
import type { Result } from '#shared/engine/rules.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import type { Challenge } from '#shared/protocol/challenges.ts';
import { fetchApi } from '../api/api.ts';
import { usePlayer } from '../api/arcade.ts';
import { loadWholeGame } from '../games/registry.ts';
import { runGhost } from '../play/ghost.ts';
import { fetchReplay, type OpenReplay, requireInPlay } from '../play/open-replay.ts';
import { PracticeScreen } from '../play/PracticeScreen.tsx';
import { type PracticeMatch, replayOf } from '../play/practice-match.ts';
import { ResultsSheet } from '../play/ResultsSheet.tsx';
import type { QuickSlot } from '../play/saves.ts';
import { Button } from '../ui/Button.tsx';
import { useTicker } from '../ui/use-ticker.ts';
import { MarkTable } from './MarkTable.tsx';
import { ghostOf, wordVerdict } from './words.ts';

const refuseSave = () => Promise.reject(new Error('A challenge is raced in one go, with no saves.'));
const NO_SAVES: QuickSlot = { save: refuseSave, load: refuseSave };

/** All that it takes to race a challenge, any number of times. */
export interface Course {
  game: Game;
  ghost: OpenReplay;
}

export async function fetchCourse({ game, levelId, run }: Challenge): Promise<Course> {
  const [whole, ghost] = await Promise.all([loadWholeGame(game), fetchReplay(run.replayId), requireInPlay(levelId)]);
  return { game: whole, ghost };
}

function matchOn({ game, ghost }: Course, seat: number): PracticeMatch {
  const { setup, seed } = ghost.replay;
  return {
    referee: new Referee(game, challengeSetup(setup, seat), seed),
    rulesId: RULES_IDS[game.id] ?? '',
    ghost: runGhost(ghost, seat),
  };
}

/** Hands the match in as soon as it is over, so that a quick restart loses no try. */
function useHandIn(challengeId: string, match: PracticeMatch) {
  const [status, setStatus] = useState<'sending' | 'sent' | Error>('sending');
  function handIn(): void {
    const body = encodeReplay(replayOf(match, [''])) as BodyInit;
    const headers = { 'content-type': 'application/octet-stream' };
    setStatus('sending');
    fetchApi(`challenges/${challengeId}/tries`, { method: 'POST', headers, body }).then(
      () => setStatus('sent'),
      setStatus,
    );
  }
  const isOver = useTicker(() => match.referee.match.isOver);
  const onOver = useEffectEvent(handIn);
  useEffect(() => void (isOver && onOver()), [isOver]);
  return { status, handIn };
}

interface ChallengeRaceProps {
  challenge: Challenge;
  course: Course;
  onRestart(): void;
  onQuit(): void;
}

/** One try at a challenge. Give each its own `key`. */
export function ChallengeRace({ challenge, course, onRestart, onQuit }: ChallengeRaceProps) {
  const { id, mode, run, sender } = challenge;
  const { game } = course;
  const myId = usePlayer()?.id;
  const [match] = useState(() => matchOn(course, run.seat));
  const { status, handIn } = useHandIn(id, match);
  const sentNote = sender.id === myId ? 'Your try is saved.' : `${sender.name} can see your best try.`;

  function showResults(result: Result) {
    const mark = markOf(game, mode, result, 0);
    const verdict = verdictAgainst(mark, run);
    const isWon = verdict === 'won';
    return (
      <ResultsSheet
        verdict={{ headline: wordVerdict(verdict, ghostOf(challenge, myId)), isGood: verdict !== 'lost' }}
        actions={
          <div className="row action-row">
            <Button isPrimary={!isWon} autoFocus={!isWon} onClick={onRestart}>
              Race again
            </Button>
            <Button isPrimary={isWon} autoFocus={isWon} onClick={onQuit}>
              Standings
            </Button>
            {status instanceof Error && <Button onClick={handIn}>Send again</Button>}
            <p role="status" className={status instanceof Error ? 'problem' : 'muted'}>
              {status instanceof Error
                ? `This try is not saved. ${status.message}`
                : { sending: 'Saving your try.', sent: sentNote }[status]}
            </p>
          </div>
        }
      >
        <MarkTable
          stats={game.stats}
          rows={[
            { key: 'ghost', name: run.name, mark: run, note: 'The ghost' },
            { key: 'own', name: 'You', mark, isMine: true },
          ]}
        />
      </ResultsSheet>
    );
  }

  return (
    <PracticeScreen
      game={game}
      match={match}
      ownSlot={NO_SAVES}
      onRestart={onRestart}
      onQuit={onQuit}
      showResults={showResults}
    />
  );
}
