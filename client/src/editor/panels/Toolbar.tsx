import { AspectRatio } from 'pixelarticons/react/AspectRatio';
import { Brush } from 'pixelarticons/react/Brush';
import { Clipboard } from 'pixelarticons/react/Clipboard';
import { Copy } from 'pixelarticons/react/Copy';
import { Eraser } from 'pixelarticons/react/Eraser';
import { Grid3x3 } from 'pixelarticons/react/Grid3x3';
import { Hand } from 'pixelarticons/react/Hand';
import { Pipette } from 'pixelarticons/react/Pipette';
import { Potion } from 'pixelarticons/react/Potion';
import { Redo } from 'pixelarticons/react/Redo';
import { Square } from 'pixelarticons/react/Square';
import { SquareDashedCursor } from 'pixelarticons/react/SquareDashedCursor';
import { Sticker } from 'pixelarticons/react/Sticker';
import { Undo } from 'pixelarticons/react/Undo';
import { ZoomIn } from 'pixelarticons/react/ZoomIn';
import { ZoomOut } from 'pixelarticons/react/ZoomOut';
import type { ComponentType } from 'react';
import { BRUSH_SIZES, COMMANDS, TOOL_COMMANDS } from '../commands.ts';
import type { Tool } from '../model/editor.ts';
import { useEditor, useEditorSession } from '../session.ts';
import { CommandButton } from './CommandButton.tsx';

const TOOL_ICONS: [Tool, ComponentType][] = [
  ['select', SquareDashedCursor],
  ['brush', Brush],
  ['rectangle', Square],
  ['fill', Potion],
  ['stamp', Sticker],
  ['eraser', Eraser],
  ['picker', Pipette],
  ['pan', Hand],
];

export function Toolbar() {
  const { editor } = useEditorSession();
  const tool = useEditor((state) => state.tool);
  const brushCells = useEditor((state) => state.brushCells);
  const showsGrid = useEditor((state) => state.showsGrid);
  const canUndo = useEditor(({ past }) => past.length > 0);
  const canRedo = useEditor(({ future }) => future.length > 0);
  const canCopy = useEditor(({ selectedBox, selectedThing }) => selectedBox !== null || selectedThing !== null);
  const nextSize = BRUSH_SIZES[(BRUSH_SIZES.indexOf(brushCells) + 1) % BRUSH_SIZES.length];
  return (
    <div className="editor-toolbar">
      <fieldset className="editor-tools" aria-label="Tools">
        {TOOL_ICONS.map(([id, icon]) => (
          <CommandButton key={id} command={TOOL_COMMANDS[id]} icon={icon} isPressed={id === tool} />
        ))}
        <button
          type="button"
          className="icon-button digits"
          title="Brush size ([ and ])"
          aria-label={`Brush size: ${brushCells}`}
          onClick={() => editor.set({ brushCells: nextSize })}
        >
          ×{brushCells}
        </button>
      </fieldset>
      <fieldset aria-label="Edit">
        <CommandButton command={COMMANDS.undo} icon={Undo} isDisabled={!canUndo} />
        <CommandButton command={COMMANDS.redo} icon={Redo} isDisabled={!canRedo} />
        <CommandButton command={COMMANDS.copy} icon={Copy} isDisabled={!canCopy} />
        <CommandButton command={COMMANDS.paste} icon={Clipboard} />
      </fieldset>
      <fieldset aria-label="View">
        <CommandButton command={COMMANDS.grid} icon={Grid3x3} isPressed={showsGrid} />
        <CommandButton command={COMMANDS.zoomOut} icon={ZoomOut} />
        <CommandButton command={COMMANDS.zoomIn} icon={ZoomIn} />
        <CommandButton command={COMMANDS.fit} icon={AspectRatio} />
      </fieldset>
    </div>
  );
}
