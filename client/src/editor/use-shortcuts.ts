import { useEffect } from 'react';
import { COMMANDS, layerCommands, PAN_COMMANDS, runCommand, TOOL_COMMANDS } from './commands.ts';
import type { EditorSession } from './session.ts';
import { findByPress } from './shortcut-press.ts';

const TAKES_KEYS = 'input:not([type=radio], [type=checkbox], [type=file]), textarea, select, dialog, dialog *';

export function useShortcuts(session: EditorSession): void {
  useEffect(() => {
    const commands = [
      ...Object.values(TOOL_COMMANDS),
      ...Object.values(COMMANDS),
      ...PAN_COMMANDS,
      ...layerCommands(session),
    ];
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as Element;
      const movesAChoice = event.key?.startsWith('Arrow') && target.matches('[type=radio]');
      const command = target.matches(TAKES_KEYS) || movesAChoice ? undefined : findByPress(commands, event);
      if (!command) return;
      event.preventDefault();
      if (!event.repeat || command !== COMMANDS.playHere) runCommand(session, command);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [session]);
}
