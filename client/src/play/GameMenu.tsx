import { Scale } from 'pixelarticons/react/Scale';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { ControlsCard } from '../games/ControlsCard.tsx';
import type { GameClient, MatchHost } from '../games/contract.ts';
import { KeyFields } from '../input/KeyFields.tsx';
import { ARCADE_SETTINGS } from '../settings.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import { SettingsFields } from '../ui/SettingsFields.tsx';
import { toastError } from '../ui/Toast.tsx';
import './game-menu.css';

const SavesMenu = lazy(() => import('./SavesMenu.tsx'));

export interface MenuTab {
  title: string;
  content: ReactNode;
}

interface GameMenuProps {
  game: string;
  client: GameClient;
  host: MatchHost;
  /** Buttons beside Resume. */
  actions: ReactNode;
  extraTab?: MenuTab;
  hasSaves: boolean;
  onClose(): void;
  /** The game's own part. */
  children: ReactNode;
}

export function GameMenu({ game, client, host, actions, extraTab, hasSaves, onClose, children }: GameMenuProps) {
  const match = (
    <>
      {children}
      <h3>Controls</h3>
      <ControlsCard game={game} />
    </>
  );
  const tabs: MenuTab[] = [
    { title: 'Match', content: match },
    ...(extraTab ? [extraTab] : []),
    ...(hasSaves ? [{ title: 'Saves and demos', content: <SavesMenu game={game} host={host} /> }] : []),
    { title: 'Settings', content: <SettingsFields options={[...client.settings, ...ARCADE_SETTINGS]} /> },
    { title: 'Keys', content: <KeyFields keymap={client.keymap} /> },
  ];
  const [chosen, choose] = useState('Match');

  function toggleFullScreen(): void {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.then(onClose, toastError);
  }

  return (
    <Dialog title="Menu" className="game-menu" onClose={onClose}>
      <div className="row action-row">
        <Button isPrimary onClick={onClose}>
          Resume
        </Button>
        {actions}
      </div>
      <div className="game-menu-tabs">
        {tabs.map(({ title }) => (
          <button key={title} type="button" aria-pressed={title === chosen} onClick={() => choose(title)}>
            {title}
          </button>
        ))}
        {document.fullscreenEnabled && <IconButton icon={Scale} label="Full screen" onClick={toggleFullScreen} />}
      </div>
      <Scroller key={chosen} className="stack game-menu-page" label={chosen}>
        <Suspense>{tabs.find(({ title }) => title === chosen)?.content}</Suspense>
      </Scroller>
    </Dialog>
  );
}
