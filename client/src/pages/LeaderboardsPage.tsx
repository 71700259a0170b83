import { Link } from 'wouter';
import { useGames } from '../api/arcade.ts';
import { GameBoards } from '../boards/GameBoards.tsx';
import { Latest } from '../boards/Latest.tsx';
import { Overall } from '../boards/PlayerTables.tsx';
import { Page } from '../ui/Page.tsx';
import { Tabs, useTab } from '../ui/Tabs.tsx';

export default function LeaderboardsPage() {
  const games = useGames() ?? [];
  const tabs = [
    { value: 'latest', title: 'Latest' },
    ...games.map(({ id, title }) => ({ value: id, title })),
    { value: 'all', title: 'Whole arcade' },
  ];
  const chosen = useTab('game', tabs)?.value;
  const game = games.find(({ id }) => id === chosen);
  return (
    <Page
      title="Leaderboards"
      action={
        <Link className="button" href="/replays">
          Open a replay file
        </Link>
      }
    >
      {games.length > 0 && (
        <>
          <Tabs title="Game" name="game" tabs={tabs} />
          {chosen === 'latest' && <Latest games={games} />}
          {game && <GameBoards key={game.id} game={game} />}
          {chosen === 'all' && <Overall games={games} />}
        </>
      )}
    </Page>
  );
}
