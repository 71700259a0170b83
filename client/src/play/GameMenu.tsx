import type { ReactNode } from 'react';
import type { GameClient } from '../games/contract.ts';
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
      <div className="settings-grid">
        <SettingsFields extra={client.settings} />
      </div>
      <details>
        <summary>
          <h3>Keys</h3>
        </summary>
        <KeyFields keymap={client.keymap} />
      </details>
    </Dialog>
  );
}
