import { Close } from 'pixelarticons/react/Close';
import { Link } from 'pixelarticons/react/Link';
import { Trash } from 'pixelarticons/react/Trash';
import { useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { COMMANDS } from '../commands.ts';
import { type Thing, withEntry, withThingChanged } from '../model/draft.ts';
import { useEditor, useEditorSession } from '../session.ts';
import { CommandButton } from './CommandButton.tsx';
import { Fields } from './Fields.tsx';
import { Problems } from './Problems.tsx';

function ThingDetails({ thing, index }: { thing: Thing; index: number }) {
  const { editor } = useEditorSession();
  const { kit } = editor;
  const draft = useEditor((state) => state.settled);
  const isLinking = useEditor((state) => state.isLinking);
  return (
    <section className="editor-thing" aria-label="Selected object">
      <header>
        <h2 className="clipped">{kit.titleOf(thing)}</h2>
        <CommandButton command={COMMANDS.remove} icon={Trash} />
        <CommandButton command={COMMANDS.deselect} icon={Close} />
      </header>
      <Fields
        fields={kit.fieldsOf(thing, draft)}
        values={thing}
        onChange={(key, value) =>
          editor.change(withThingChanged(draft, thing, withEntry(thing, key, value)), `${index} ${key}`)
        }
      />
      {kit.linking?.canLink(thing) && (
        <Button aria-pressed={isLinking} onClick={() => editor.set({ isLinking: !isLinking })}>
          <Link />
          {isLinking ? 'Now click its target' : 'Link to an object'}
        </Button>
      )}
    </section>
  );
}

function Settings() {
  const session = useEditorSession();
  const { editor } = session;
  const draft = useEditor((state) => state.settled);
  return (
    <>
      <div className="editor-field">
        <span>Size</span>
        <Button aria-label={`Resize from ${draft.width} by ${draft.height}`} onClick={() => session.show('resize')}>
          <span className="digits">
            {draft.width}×{draft.height}
          </span>
          Resize
        </Button>
      </div>
      <Fields
        fields={editor.kit.settings}
        values={draft.facts}
        onChange={(key, value) => editor.change({ ...draft, facts: withEntry(draft.facts, key, value) }, key)}
      />
    </>
  );
}

export function Inspector() {
  const { editor } = useEditorSession();
  const { panel, noun } = editor.kit;
  const draft = useEditor((state) => state.settled);
  const index = useEditor((state) =>
    state.draft.things.length === state.settled.things.length ? state.selectedThing : null,
  );
  const thing = draft.things[index ?? -1];
  const [showsPanel, setShowsPanel] = useState(false);
  return (
    <aside className="editor-inspector" aria-label="Details">
      <div className="editor-details">
        {thing && index !== null && <ThingDetails key={index} thing={thing} index={index} />}
        <div className="editor-tabs">
          <button type="button" aria-pressed={!showsPanel} onClick={() => setShowsPanel(false)}>
            {noun}
          </button>
          {panel && (
            <button type="button" aria-pressed={showsPanel} onClick={() => setShowsPanel(true)}>
              {panel.title}
            </button>
          )}
        </div>
        <div className="editor-form">
          {panel && showsPanel ? (
            <panel.Panel draft={draft} change={(next, gesture) => editor.change(next, gesture)} />
          ) : (
            <Settings />
          )}
        </div>
      </div>
      <Problems />
    </aside>
  );
}
