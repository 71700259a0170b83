import { useEffect } from 'react';
import { createKeybindingsHandler } from 'tinykeys';
import { COMMANDS, layerCommands, PAN_COMMANDS, runCommand, TOOL_COMMANDS } from './commands.ts';
import type { EditorSession } from './session.ts';

const TAKES_KEYS = 'input:not([type=radio], [type=checkbox], [type=file]), textarea, select, dialog, dialog *';

export function useShortcuts(session: EditorSession): void {
  useEffect(() => {
    const commands = [
      ...Object.values(TOOL_COMMANDS),
      ...Object.values(COMMANDS),
      ...PAN_COMMANDS,
      ...layerCommands(session),
    ];
    const bindings = commands.flatMap((command) =>
      command.keys.map((keys) => [
        keys,
        (event: KeyboardEvent) => {
          event.preventDefault();
          if (!event.repeat || command !== COMMANDS.playHere) runCommand(session, command);
        },
      ]),
    );
    const handle = createKeybindingsHandler(Object.fromEntries(bindings));
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as Element;
      const movesAChoice = event.key?.startsWith('Arrow') && target.matches('[type=radio]');
      if (!target.matches(TAKES_KEYS) && !movesAChoice) handle(event);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [session]);
}
