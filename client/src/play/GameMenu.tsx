import type { ReactNode } from 'react';
import type { Option } from '#shared/engine/options.ts';
import { ControlsCard } from '../ui/ControlsCard.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SettingsFields } from '../ui/SettingsFields.tsx';

interface GameMenuProps {
  game: string;
  settings: readonly Option[];
  onClose(): void;
  children: ReactNode;
}

export function GameMenu({ game, settings, onClose, children }: GameMenuProps) {
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div className="row">
        <button type="button" className="button primary" onClick={onClose}>
          Resume
        </button>
        {children}
      </div>
      <h3>Controls</h3>
      <ControlsCard game={game} />
      <h3>Settings</h3>
      <div className="settings-grid">
        <SettingsFields extra={settings} />
      </div>
    </Dialog>
  );
}
