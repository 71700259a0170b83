// Everything that has a key. Buttons, shortcuts and the help sheet are all made from these rows.
import { toast, toastError } from '../ui/Toast.tsx';
import { saveToFile } from './files.ts';
import { THINGS } from './model/blocks.ts';
import { boundsOf } from './model/draft.ts';
import type { Tool } from './model/editor.ts';
import type { EditorSession } from './session.ts';

export interface Command {
  title: string;
  /** As tinykeys spells them. The first is the one that is shown. */
  keys: readonly [string, ...string[]];
  run(session: EditorSession): void;
}

export const PLAY_KEY = 'T';
export const BRUSH_SIZES = [1, 2, 3, 5, 8];
const PAN_PIXELS = 64;

const tool = (id: Tool, title: string, key: string): Command => ({
  title,
  keys: [key],
  run: ({ editor }) => editor.pickTool(id),
});

const pan = (way: string, x: number, y: number): Command => ({
  title: `Pan ${way.toLowerCase()}`,
  keys: [`Arrow${way}`],
  run: ({ camera }) => camera.panBy({ x: x * PAN_PIXELS, y: y * PAN_PIXELS }),
});

const resizeBrush = (title: string, key: string, step: number): Command => ({
  title,
  keys: [key],
  run({ editor }) {
    const { brushCells } = editor.state;
    editor.set({ brushCells: BRUSH_SIZES[BRUSH_SIZES.indexOf(brushCells) + step] ?? brushCells });
  },
});

export const TOOL_COMMANDS: Record<Tool, Command> = {
  select: tool('select', 'Select and move', 'V'),
  brush: tool('brush', 'Brush', 'B'),
  rectangle: tool('rectangle', 'Rectangle', 'R'),
  fill: tool('fill', 'Fill', 'F'),
  stamp: tool('stamp', 'Block stamp', 'S'),
  eraser: tool('eraser', 'Eraser', 'E'),
  picker: tool('picker', 'Pick from the level', 'I'),
  pan: tool('pan', 'Pan', 'H'),
};

export const COMMANDS = {
  playHere: {
    title: 'Test from the cursor, and come back',
    keys: [PLAY_KEY],
    run: (session) => session.play('cursor'),
  },
  play: { title: 'Play from the start', keys: [`Shift+${PLAY_KEY}`], run: (session) => session.play('start') },
  undo: { title: 'Undo', keys: ['$mod+Z'], run: ({ editor }) => editor.undo() },
  redo: { title: 'Redo', keys: ['$mod+Shift+Z', '$mod+Y'], run: ({ editor }) => editor.redo() },
  copy: {
    title: 'Copy',
    keys: ['$mod+C'],
    run: ({ editor }) => toast(editor.copy() ? 'Copied. Paste it to stamp it.' : 'Select something first.'),
  },
  cut: { title: 'Cut', keys: ['$mod+X'], run: ({ editor }) => editor.copy() && editor.deleteSelection() },
  paste: { title: 'Paste', keys: ['$mod+V'], run: ({ editor }) => editor.paste() },
  remove: { title: 'Delete', keys: ['Delete', 'Backspace'], run: ({ editor }) => editor.deleteSelection() },
  selectAll: {
    title: 'Select all',
    keys: ['$mod+A'],
    run({ editor }) {
      editor.pickTool('select');
      editor.select({ selectedBox: boundsOf(editor.state.draft) });
    },
  },
  deselect: { title: 'Select nothing', keys: ['Escape'], run: ({ editor }) => editor.select() },
  save: {
    title: 'Save to a file',
    keys: ['$mod+S'],
    run: ({ editor: { kit, state } }) => saveToFile(state.settled.facts.name, kit.toLevel(state.settled)),
  },
  smallerBrush: resizeBrush('Smaller brush', '[', -1),
  largerBrush: resizeBrush('Larger brush', ']', 1),
  grid: { title: 'Grid', keys: ['G'], run: ({ editor }) => editor.set({ showsGrid: !editor.state.showsGrid }) },
  zoomIn: { title: 'Zoom in', keys: ['+', '='], run: ({ camera }) => camera.zoomStep(1) },
  zoomOut: { title: 'Zoom out', keys: ['-'], run: ({ camera }) => camera.zoomStep(-1) },
  fit: { title: 'Show it all', keys: ['0', 'Digit0'], run: ({ camera }) => camera.fit() },
  help: { title: 'Shortcuts', keys: ['?'], run: (session) => session.show('help') },
} satisfies Record<string, Command>;

export const PAN_COMMANDS = [pan('Left', -1, 0), pan('Right', 1, 0), pan('Up', 0, -1), pan('Down', 0, 1)];

/** The layers, in the order of their number keys. */
export function layersOf({ editor }: EditorSession): { id: string; title: string }[] {
  return [...editor.kit.layers, { id: THINGS, title: 'Objects' }];
}

export function layerCommands(session: EditorSession): Command[] {
  return layersOf(session).flatMap(({ id, title }, index): Command[] => [
    { title, keys: [`Digit${index + 1}`], run: ({ editor }) => editor.pickLayer(id) },
    { title: `Show or hide: ${title}`, keys: [`Shift+Digit${index + 1}`], run: ({ editor }) => editor.toggleLayer(id) },
  ]);
}

export function runCommand(session: EditorSession, command: Command): void {
  try {
    command.run(session);
  } catch (error) {
    toastError(error);
  }
}

/** The keys to press together, as they are labelled. */
export function keyCapsOf({ keys: [keys] }: Command): string[] {
  const modifier = /Mac|iP/.test(navigator.platform) ? 'Cmd' : 'Ctrl';
  return keys
    .replace('$mod', modifier)
    .replace(/Digit|Arrow/, '')
    .split(/\b\+/);
}
