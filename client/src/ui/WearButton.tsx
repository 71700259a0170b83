import './wearable.css';
import { type Wearable, wornIn } from '#shared/trophies/wardrobe.ts';
import { usePlayer } from '../api/arcade.ts';
import { wear } from '../api/medals.ts';
import { toastError } from './Toast.tsx';

/** Puts something on, in place of what was in its slot, or takes it off. */
export function WearButton({ wearable: { id, slot, title } }: { wearable: Wearable }) {
  const isWorn = wornIn(usePlayer()?.outfit, slot) === id;
  return (
    <button
      type="button"
      className="choice wear-button"
      aria-label={`Wear: ${title}`}
      aria-pressed={isWorn}
      onClick={() => wear(slot, isWorn ? null : id).catch(toastError)}
    >
      {isWorn ? 'Worn' : 'Wear'}
    </button>
  );
}
