import { Eye } from 'pixelarticons/react/Eye';
import { EyeOff } from 'pixelarticons/react/EyeOff';
import { useState } from 'react';
import { IconButton } from '../../ui/IconButton.tsx';
import { pictureOfBlock, pictureOfThing } from '../canvas/portrait.ts';
import { layersOf } from '../commands.ts';
import type { Shelf } from '../kit.ts';
import { THINGS } from '../model/blocks.ts';
import type { Block } from '../model/draft.ts';
import { type EditorSession, useEditor, useEditorSession } from '../session.ts';
import { Thumbnail } from '../Thumbnail.tsx';

interface Choice {
  title: string;
  isChosen: boolean;
  choose(): void;
  paint(): HTMLCanvasElement | undefined;
}

/** A palette of more than this has a search box. */
const MOST_WITHOUT_SEARCH = 30;

function Layers() {
  const session = useEditorSession();
  const { editor } = session;
  const chosen = useEditor(({ layer, tool }) => (tool === 'stamp' ? null : layer));
  const hiddenLayers = useEditor((state) => state.hiddenLayers);
  return (
    <ul className="editor-layers" aria-label="Layers">
      {layersOf(session).map(({ id, title }, index) => {
        const isHidden = hiddenLayers.includes(id);
        return (
          <li key={id} data-hidden={isHidden}>
            <button
              type="button"
              className="editor-layer"
              aria-pressed={id === chosen}
              onClick={() => editor.pickLayer(id)}
            >
              <kbd aria-hidden>{index + 1}</kbd>
              {title}
            </button>
            <IconButton
              icon={isHidden ? EyeOff : Eye}
              label={`${isHidden ? 'Show' : 'Hide'} ${title}`}
              onClick={() => editor.toggleLayer(id)}
            />
          </li>
        );
      })}
    </ul>
  );
}

function blockShelves({ editor }: EditorSession, chosen: Block | null): Shelf<Choice>[] {
  const { kit } = editor;
  const entries = kit.blocks.map(({ title, block }) => ({
    title,
    isChosen: block === chosen,
    choose: () => editor.pickBlock(block),
    paint: () => pictureOfBlock(kit, block, editor.state.draft),
  }));
  return [{ title: 'Blocks', entries }];
}

function useShelves(): Shelf<Choice>[] {
  const session = useEditorSession();
  const { editor } = session;
  const { kit } = editor;
  const layer = useEditor((state) => state.layer);
  const symbol = useEditor(({ symbols }) => symbols[layer]);
  const chosenThing = useEditor(({ thing }) => kit.titleOf(thing));
  const block = useEditor((state) => (state.usesBlock ? state.block : undefined));
  const facts = () => editor.state.draft.facts;
  const shelve = <Entry,>(shelves: readonly Shelf<Entry>[], choiceOf: (entry: Entry) => Choice) =>
    shelves.map(({ title, entries }) => ({ title, entries: entries.map(choiceOf) }));

  if (block !== undefined) return blockShelves(session, block);
  if (layer === THINGS) {
    return shelve(kit.things, (thing) => ({
      title: kit.titleOf(thing),
      isChosen: kit.titleOf(thing) === chosenThing,
      choose: () => editor.pickLayer(THINGS, { thing }),
      paint: () => pictureOfThing(kit, thing, editor.state.draft),
    }));
  }
  return shelve(kit.layers.find(({ id }) => id === layer)?.shelves ?? [], (swatch) => ({
    title: swatch.title,
    isChosen: swatch.symbol === symbol,
    choose: () => editor.pickSymbol(layer, swatch.symbol),
    paint: () => kit.art.swatchOf(layer, swatch.symbol, facts()),
  }));
}

function Shelves() {
  const { art } = useEditorSession().editor.kit;
  const style = useEditor(({ settled }) => art.styleOf(settled.facts));
  const usesBlock = useEditor((state) => state.usesBlock);
  const [search, setSearch] = useState('');
  const [pointedAt, pointAt] = useState<string>();
  const shelves = useShelves();
  const all = shelves.flatMap(({ entries }) => entries);
  const words = search.toLowerCase().split(/[\s,]+/);
  const isWanted = ({ title }: Choice) => words.every((word) => title.toLowerCase().includes(word));
  const shown = shelves.map((shelf) => ({ ...shelf, entries: shelf.entries.filter(isWanted) }));
  return (
    <>
      <p className="editor-choice clipped">{pointedAt ?? all.find(({ isChosen }) => isChosen)?.title ?? 'Your copy'}</p>
      <div className="editor-shelves" data-blocks={usesBlock}>
        {all.length > MOST_WITHOUT_SEARCH && (
          <input
            className="text-field"
            type="search"
            aria-label="Search the palette"
            placeholder="Search"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        )}
        {!all.some(isWanted) && <p className="muted">Nothing here has that name.</p>}
        {shown.map(({ title, entries }) => (
          <fieldset key={title} hidden={entries.length === 0}>
            <legend>{title}</legend>
            {entries.map((choice) => (
              <button
                key={choice.title}
                type="button"
                className="swatch"
                title={choice.title}
                aria-label={choice.title}
                aria-pressed={choice.isChosen}
                onClick={choice.choose}
                onPointerEnter={() => pointAt(choice.title)}
                onPointerLeave={() => pointAt(undefined)}
              >
                <Thumbnail version={style} paint={choice.paint} />
              </button>
            ))}
          </fieldset>
        ))}
        {usesBlock && <p className="muted">Select and copy any part of a level to stamp that instead.</p>}
      </div>
    </>
  );
}

export function Palette() {
  const page = useEditor(({ layer, usesBlock }) => (usesBlock ? '' : layer));
  return (
    <aside className="editor-palette" aria-label="Palette">
      <Layers />
      <Shelves key={page} />
    </aside>
  );
}
