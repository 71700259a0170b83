import { useStore } from 'zustand';
import type { ExitOffer } from '#shared/engine/workshop.ts';
import { Button } from '../../ui/Button.tsx';
import { useEditorSession } from '../session.ts';

/** Shown while the search finds no way to an exit, and knows of a place for one. */
export function ExitOfferButton({ onPlaced }: { onPlaced?(): void }) {
  const { editor, camera, checker } = useEditorSession();
  const offer = useStore(checker.store, ({ exitOffer }) => exitOffer);

  function place({ level, at: [x, y] }: ExitOffer): void {
    editor.change(editor.kit.toDraft(level));
    camera.centreOn({ x, y }, camera.state.zoom);
    onPlaced?.();
  }

  return offer && <Button onClick={() => place(offer)}>Put an exit at the farthest place in reach</Button>;
}
