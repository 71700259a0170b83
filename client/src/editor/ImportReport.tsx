import { useState } from 'react';
import { useLocation } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { PALETTE } from '../palette.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { toastError } from '../ui/Toast.tsx';
import { Terrain } from './canvas/terrain.ts';
import { type ImportSource, importSourceOf } from './files.ts';
import type { EditorKit } from './kit.ts';
import { boxOf } from './model/blocks.ts';
import type { Draft } from './model/draft.ts';
import { ExitOfferButton } from './panels/ExitOfferButton.tsx';
import { useEditor, useEditorSession } from './session.ts';
import { Thumbnail } from './Thumbnail.tsx';
import type { ImportNotes } from './use-open-files.ts';

/** The whole level at a pixel to a cell: its ground, and its start. */
function sketchGround(kit: EditorKit, draft: Draft): HTMLCanvasElement {
  const terrain = new Terrain(kit);
  terrain.update(
    draft,
    kit.layers.map(({ id }) => id).filter((id) => id !== kit.mainLayer),
  );
  const pen = terrain.overview;
  pen.fillStyle = PALETTE.action;
  for (const thing of draft.things.filter((each) => kit.isUnique(each))) {
    const { x, y, width, height } = boxOf(kit, thing);
    pen.fillRect(x, y, width, height);
  }
  return pen.canvas;
}

/** Each change imports the map again, as one step that can be undone. */
function SolidLayers({ source, onNotes }: { source: ImportSource; onNotes(notes: string[]): void }) {
  const { editor } = useEditorSession();
  const draft = useEditor((state) => state.settled);
  const [solid, setSolid] = useState(() => source.layers.filter(({ isSolid }) => isSolid).map(({ name }) => name));

  async function choose(solidLayers: string[]): Promise<void> {
    setSolid(solidLayers);
    const { level, notes } = await source.importAgain({ solidLayers });
    editor.change(editor.kit.toDraft(level));
    onNotes(notes);
  }

  return (
    <div className="solid-layers">
      <fieldset>
        <legend>Which layers are solid?</legend>
        {source.layers.toReversed().map(({ name, isGuess }) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={solid.includes(name)}
              onChange={({ target }) =>
                choose(target.checked ? [...solid, name] : solid.filter((other) => other !== name)).catch(toastError)
              }
            />
            <span className="clipped">{name}</span>
            {isGuess && <small className="muted">a guess</small>}
          </label>
        ))}
      </fieldset>
      <Thumbnail
        version={draft}
        paint={() => sketchGround(editor.kit, draft)}
        label="The solid ground, and the start"
      />
    </div>
  );
}

/** What an import could not carry over, and the choices that it leaves to the author. */
export function ImportReport() {
  const { draftId } = useEditorSession();
  const notes = useHistoryState<ImportNotes | null>()?.notes ?? [];
  const [path, navigate] = useLocation();
  const show = (shown: string[]) => navigate(path, { replace: true, state: { notes: shown } satisfies ImportNotes });
  const source = importSourceOf(draftId);
  if (notes.length === 0) return null;
  return (
    <Dialog title="Imported" onClose={() => show([])}>
      {source && source.layers.length > 1 && <SolidLayers source={source} onNotes={show} />}
      <ul className="import-notes">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      <div className="row">
        <Button isPrimary onClick={() => show([])}>
          Edit it
        </Button>
        <ExitOfferButton onPlaced={() => show([])} />
      </div>
    </Dialog>
  );
}
