import type { Shelf } from '#shared/protocol/medals.ts';
import { haulOf } from '#shared/trophies/shelf.ts';
import { describeNeeds, progressTowards, SLOTS, type Slot, WEARABLES } from '#shared/trophies/wardrobe.ts';
import { Panel } from '../ui/Panel.tsx';
import { WearablePicture } from '../ui/Wearable.tsx';
import { WearButton } from '../ui/WearButton.tsx';

const SLOT_TITLES: Record<Slot, string> = {
  hat: 'Hats',
  trail: 'Trails',
  backdrop: 'Backdrops',
};

/** All that there is to wear, and what each thing takes. */
export function Wardrobe({ shelf }: { shelf: Shelf }) {
  const haul = haulOf(shelf);
  return SLOTS.map((slot) => (
    <Panel key={slot} title={SLOT_TITLES[slot]}>
      <ul className="wardrobe">
        {WEARABLES.filter((wearable) => wearable.slot === slot).map((wearable) => {
          const { has, of } = progressTowards(wearable, haul);
          return (
            <li key={wearable.id} data-is-won={has >= of}>
              <WearablePicture wearable={wearable} />
              <span>
                <b>{wearable.title}</b>
                {has < of && (
                  <small className="muted">
                    Takes {describeNeeds(wearable, shelf.feats)}.{has > 0 && ` You have ${has}.`}
                  </small>
                )}
              </span>
              {has >= of && <WearButton wearable={wearable} />}
            </li>
          );
        })}
      </ul>
    </Panel>
  ));
}
