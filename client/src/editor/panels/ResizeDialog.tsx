import { useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { Field } from '../kit.ts';
import { resize } from '../model/blocks.ts';
import { useEditorSession } from '../session.ts';
import { Fields } from './Fields.tsx';

const ANCHORS = ['Top', 'Middle', 'Bottom'].flatMap((row, down) =>
  ['left', 'centre', 'right'].map((column, across) => ({ title: `${row} ${column}`, x: across / 2, y: down / 2 })),
);

export function ResizeDialog() {
  const session = useEditorSession();
  const { editor, camera } = session;
  const { kit } = editor;
  const draft = editor.state.settled;
  const [size, setSize] = useState({ width: draft.width, height: draft.height });
  const [anchor, setAnchor] = useState({ title: 'Bottom left', x: 0, y: 1 });
  const resized = resize(kit, draft, size, anchor);
  const lost = draft.things.length - resized.things.length;
  const fields = (['width', 'height'] as const).map((key): Field => {
    const [least, most] = [kit.sizes.least[key], kit.sizes.most[key]];
    return {
      key,
      kind: 'number',
      title: key === 'width' ? 'Width' : 'Height',
      least,
      most,
      hint: `${least} to ${most}`,
    };
  });

  function apply(): void {
    editor.select();
    editor.change(resized);
    camera.fit();
    session.show(null);
  }

  return (
    <Dialog title="Resize" isNarrow onClose={() => session.show(null)}>
      <form className="stack" action={apply}>
        <Fields fields={fields} values={size} onChange={(key, value) => setSize({ ...size, [key]: value })} />
        <div className="editor-field">
          <span>Keep</span>
          <fieldset className="editor-anchors" aria-label="The part to keep in place">
            {ANCHORS.map((choice) => (
              <label key={choice.title} className="choice" title={choice.title}>
                <input
                  type="radio"
                  name="anchor"
                  aria-label={choice.title}
                  checked={choice.title === anchor.title}
                  onChange={() => setAnchor(choice)}
                />
              </label>
            ))}
          </fieldset>
        </div>
        {lost > 0 && <p className="problem">Objects that would be cut off: {lost}. Undo brings them back.</p>}
        <div className="row">
          <Button isPrimary type="submit">
            Resize
          </Button>
          <Button onClick={() => session.show(null)}>Cancel</Button>
        </div>
      </form>
    </Dialog>
  );
}
