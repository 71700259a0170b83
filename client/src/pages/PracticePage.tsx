import { useEffect, useState } from 'react';
import { useLocation, useSearch } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import type { Game } from '#shared/engine/game.ts';
import type { Practice } from '../games/contract.ts';
import { loadWholeGame } from '../games/registry.ts';
import { PracticeScreen } from '../play/PracticeScreen.tsx';
import { matchFromAddress, matchFromRequest, type PracticeMatch } from '../play/practice-match.ts';
import { Notice } from '../ui/Notice.tsx';

export default function PracticePage({ params }: { params: { game: string } }) {
  const gameId = params.game.toLowerCase();
  const search = useSearch();
  const [, navigate] = useLocation();
  const practice = useHistoryState<{ practice?: Practice } | null>()?.practice;
  const [attempt, setAttempt] = useState(0);
  const [shown, show] = useState<{ game: Game; match: PracticeMatch; key: number }>();
  const [problem, setProblem] = useState<Error>();

  useEffect(() => {
    let isWanted = true;
    setProblem(undefined);
    async function setUp() {
      const game = await loadWholeGame(gameId);
      const match = practice ? await matchFromRequest(game, practice) : matchFromAddress(game, search, attempt === 0);
      if (isWanted) show((last) => ({ game, match, key: (last?.key ?? 0) + 1 }));
    }
    setUp().catch(setProblem);
    return () => {
      isWanted = false;
    };
  }, [gameId, search, practice, attempt]);

  if (problem) return <Notice title="Cannot play that">{problem.message}</Notice>;
  if (shown?.game.id !== gameId) return <Notice title="Loading" isBusy />;
  return (
    <PracticeScreen
      key={shown.key}
      game={shown.game}
      match={shown.match}
      onRestart={() => setAttempt((count) => count + 1)}
      onQuit={() => navigate('/')}
    />
  );
}
