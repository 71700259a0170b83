import type { ReactNode } from 'react';
import type { GameClient } from '../games/contract.ts';
import { ARCADE_SETTINGS } from '../settings.ts';
import { ControlsCard } from '../ui/ControlsCard.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { KeyFields } from '../ui/KeyFields.tsx';
import { SettingsFields } from '../ui/SettingsFields.tsx';

interface GameMenuProps {
  game: string;
  client: GameClient;
  actions: ReactNode;
  onClose(): void;
  children: ReactNode;
}

export function GameMenu({ game, client, actions, onClose, children }: GameMenuProps) {
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div className="row">
        <button type="button" className="button primary" onClick={onClose}>
          Resume
        </button>
        {actions}
      </div>
      {children}
      <h3>Controls</h3>
      <ControlsCard game={game} />
      <h3>Settings</h3>
      <SettingsFields options={[...client.settings, ...ARCADE_SETTINGS]} />
      <details>
        <summary>
          <h3>Keys</h3>
        </summary>
        <KeyFields keymap={client.keymap} />
      </details>
    </Dialog>
  );
}
