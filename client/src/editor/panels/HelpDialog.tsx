import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { COMMANDS, keyCapsOf, layersOf, TOOL_COMMANDS } from '../commands.ts';
import { useDesk } from '../desk.ts';

export function HelpDialog() {
  const desk = useDesk();
  const numbers = `1–${layersOf(desk).length}`;
  const rows: [string[], string][] = [
    ...Object.values({ ...COMMANDS, ...TOOL_COMMANDS }).map((command): [string[], string] => [
      keyCapsOf(command),
      command.title,
    ]),
    [[numbers], 'Choose a layer'],
    [['Shift', numbers], 'Show or hide it'],
    [['Arrows'], 'Pan, as do the wheel and Space'],
    [['Ctrl', 'Wheel'], 'Zoom'],
  ];
  return (
    <Dialog title="Shortcuts" onClose={() => desk.show(null)}>
      <dl className="controls-card">
        {rows.map(([keys, does]) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <div className="row">
        <Button onClick={() => desk.show(null)}>Close</Button>
      </div>
    </Dialog>
  );
}
