import { type PointerEvent, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { PALETTE } from '../../palette.ts';
import { followPointer } from '../canvas/pointer.ts';
import { PLAY_KEY } from '../commands.ts';
import { thingAt } from '../model/blocks.ts';
import { boundsOf, contains, symbolAt } from '../model/draft.ts';
import type { EditorState, Tool } from '../model/editor.ts';
import { type EditorSession, useEditor, useEditorSession } from '../session.ts';

/** Pixels to a cell, for a level too large to show whole. */
const OPENING_ZOOM = 16;
const MAP_PIXELS = { width: 176, height: 132 };

const HINTS: Record<Tool, string> = {
  select: 'Drag an object, or mark an area.',
  brush: 'The right button erases. Alt picks.',
  rectangle: 'Shift leaves it hollow.',
  fill: 'Fills all that is joined and alike.',
  stamp: 'R and F repeat it as a pattern.',
  eraser: 'Erases an object, or the chosen layer.',
  picker: 'Click something to paint with it.',
  pan: 'Space pans with any tool.',
};

/** Shown only while some of the level is off the screen. */
function drawMap(canvas: HTMLCanvasElement, { board, camera, editor }: EditorSession): void {
  const { draft, problems } = editor.state;
  const { view } = camera;
  canvas.hidden = contains(view, { x: 0, y: 0 }) && contains(view, { x: draft.width - 1, y: draft.height - 1 });
  const pen = canvas.getContext('2d');
  if (canvas.hidden || !pen) return;
  const scale = Math.min(MAP_PIXELS.width / draft.width, MAP_PIXELS.height / draft.height);
  const [width, height] = [Math.round(draft.width * scale), Math.round(draft.height * scale)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.clearRect(0, 0, width, height);
  pen.imageSmoothingEnabled = scale < 1;
  pen.drawImage(board.terrain.overview.canvas, 0, 0, width, height);
  pen.fillStyle = PALETTE.danger;
  for (const { at } of problems) if (at) pen.fillRect(at[0] * scale - 2, at[1] * scale - 2, 4, 4);
  Object.assign(pen, { strokeStyle: PALETTE.action, lineWidth: 2 });
  pen.strokeRect(view.x * scale, view.y * scale, view.width * scale, view.height * scale);
}

function describeCursor({ editor: { kit } }: EditorSession, { cursor, draft, layer }: EditorState): string {
  if (!cursor || !contains(boundsOf(draft), cursor)) return '';
  const thing = thingAt(kit, draft, cursor);
  const shown = kit.layers.find(({ id }) => id === layer) ?? kit.layers.find(({ id }) => id === kit.mainLayer);
  const symbol = shown && symbolAt(draft, shown.id, cursor);
  const swatch = shown?.shelves.flatMap(({ entries }) => entries).find((entry) => entry.symbol === symbol);
  return `${cursor.x}, ${cursor.y} ${thing ? kit.titleOf(thing) : (swatch?.title ?? '')}`;
}

function StatusBar() {
  const session = useEditorSession();
  const place = useEditor((state) => describeCursor(session, state));
  const hint = useEditor(({ tool, isLinking }) => (isLinking ? 'Click the object that it leads to.' : HINTS[tool]));
  const zoom = useStore(session.camera.store, (state) => Math.round(state.zoom));
  return (
    <p className="editor-status">
      <span className="digits clipped" data-place>
        {place}
      </span>
      <span className="editor-hint">
        {PLAY_KEY} tests from the cursor. {hint}
      </span>
      <span className="digits">{zoom} px</span>
    </p>
  );
}

export function BoardView() {
  const session = useEditorSession();
  const tool = useEditor((state) => state.tool);
  const frame = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLCanvasElement>(null);
  const map = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const { editor, camera, board } = session;
    const canvas = surface.current as HTMLCanvasElement;
    const observer = new ResizeObserver(([entry]) => {
      const isFirst = camera.state.screen.width === 0;
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width === 0) return;
      camera.store.setState({ screen: { width, height } });
      if (isFirst) camera.open(editor.state.draft.things[0] ?? { x: 0, y: 0 }, OPENING_ZOOM);
    });
    observer.observe(frame.current as HTMLDivElement);
    board.onFrame = () => map.current && drawMap(map.current, session);
    const stops = [board.attach(canvas), followPointer(canvas, editor, camera, board), () => observer.disconnect()];
    return () => {
      for (const stop of stops) stop();
    };
  }, [session]);

  function steerByMap({ buttons, clientX, clientY, currentTarget }: PointerEvent<HTMLCanvasElement>): void {
    if (!buttons) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const { draft } = session.editor.state;
    session.camera.centreOn({
      x: ((clientX - left) / width) * draft.width,
      y: ((clientY - top) / height) * draft.height,
    });
  }

  return (
    <>
      <div ref={frame} className="editor-board">
        <canvas ref={surface} className="editor-surface" data-tool={tool} role="img" aria-label="The level" />
        <canvas ref={map} className="editor-map" hidden onPointerDown={steerByMap} onPointerMove={steerByMap} />
      </div>
      <StatusBar />
    </>
  );
}
