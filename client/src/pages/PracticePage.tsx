import { useEffect, useState } from 'react';
import { useLocation, useSearch } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { findGame } from '#shared/games/registry.ts';
import type { Practice } from '../games/contract.ts';
import { PracticeScreen } from '../play/PracticeScreen.tsx';
import { matchFromAddress, matchFromRequest, type PracticeMatch } from '../play/practice-match.ts';
import { Notice } from '../ui/Notice.tsx';

export default function PracticePage({ params }: { params: { game: string } }) {
  const game = findGame(params.game);
  const search = useSearch();
  const [, navigate] = useLocation();
  const practice = useHistoryState<{ practice?: Practice } | null>()?.practice;
  const [attempt, setAttempt] = useState(0);
  const [shown, show] = useState<{ match: PracticeMatch; key: number }>();
  const [problem, setProblem] = useState<Error>();

  useEffect(() => {
    const setUp = async () =>
      practice ? matchFromRequest(game, practice) : matchFromAddress(game, search, attempt === 0);
    setUp().then((match) => show((last) => ({ match, key: (last?.key ?? 0) + 1 })), setProblem);
  }, [game, search, practice, attempt]);

  if (problem) return <Notice title="Cannot play that">{problem.message}</Notice>;
  if (shown?.match.referee.setup.game !== game.id) return <Notice title={game.title} isBusy />;
  return (
    <PracticeScreen
      key={shown.key}
      game={game}
      match={shown.match}
      onRestart={() => setAttempt((count) => count + 1)}
      onQuit={() => navigate('/')}
    />
  );
}
