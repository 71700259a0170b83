import { KeyCard } from '../../games/ControlsCard.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { COMMANDS, keyCapsOf, layersOf, TOOL_COMMANDS } from '../commands.ts';
import { useEditorSession } from '../session.ts';

export function HelpDialog() {
  const session = useEditorSession();
  const numbers = `1–${layersOf(session).length}`;
  const rows = [
    ...Object.values({ ...COMMANDS, ...TOOL_COMMANDS }).map((command) => ({
      keys: keyCapsOf(command),
      does: command.title,
    })),
    { keys: [numbers], does: 'Choose a layer' },
    { keys: ['Shift', numbers], does: 'Show or hide it' },
    { keys: ['Arrows'], does: 'Pan, as do the wheel and Space' },
    { keys: ['Ctrl', 'Wheel'], does: 'Zoom' },
  ];
  return (
    <Dialog title="Shortcuts" onClose={() => session.show(null)}>
      <KeyCard rows={rows} />
      <div className="row">
        <Button onClick={() => session.show(null)}>Close</Button>
      </div>
    </Dialog>
  );
}
