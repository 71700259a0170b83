import { Suspense, use, useState } from 'react';
import { useGames } from '../api/arcade.ts';
import { accentOf } from '../games/accent.ts';
import { GameTabs } from '../games/GameTabs.tsx';
import { KeyFields } from '../input/KeyFields.tsx';
import { loadGame } from '../play/load-game.ts';
import { ARCADE_SETTINGS } from '../settings.ts';
import { Page } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';
import { SettingsFields } from '../ui/SettingsFields.tsx';
import { WhereKept } from '../ui/WhereKept.tsx';

export default function SettingsPage() {
  const games = useGames() ?? [];
  const [chosen, choose] = useState<string>();
  const game = chosen ?? games[0]?.id;
  return (
    <Page title="Settings" blurb="The same ones are in the menu of every match. Picture is set for each device.">
      <WhereKept things="settings and keys" />
      <Panel title="The arcade">
        <SettingsFields options={ARCADE_SETTINGS} />
      </Panel>
      {game && (
        <section className="panel stack" aria-label="The games" style={accentOf(game)}>
          <GameTabs games={games} value={game} onChange={choose} />
          <Suspense fallback={<div className="marching-lights" />}>
            <GameSettings game={game} />
          </Suspense>
        </section>
      )}
    </Page>
  );
}

function GameSettings({ game }: { game: string }) {
  const { settings, keymap } = use(loadGame(game));
  return (
    <>
      <SettingsFields options={settings} />
      <h2>Keys</h2>
      <KeyFields keymap={keymap} />
    </>
  );
}
