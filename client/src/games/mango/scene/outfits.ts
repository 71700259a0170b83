// What players have won to wear.
import { type WearableId, wornIn } from '#shared/trophies/wardrobe.ts';
import { remember } from '../../../remember.ts';
import { pixelsOfHat, TRAILS } from '../../../ui/wearables.ts';
import { WHITE } from '../art/colours.ts';
import { box, gem, model, part } from '../art/shapes.ts';
import type { Creature } from './creatures.ts';
import type { Painter } from './painter.ts';
import type { Shot } from './shot.ts';

/** In squares: the side of one of a hat's pixels. */
const HAT_PIXEL = 0.036;

/** A hat's picture made solid: each row is as deep as it is wide, which rounds a dome and points a cone. */
const hatModel = remember((id: WearableId<'hat'>) => () => {
  const pixels = pixelsOfHat(id);
  const isFilled = (x: number, y: number) => pixels.some((pixel) => pixel.x === x && pixel.y === y);
  return model(
    pixels.map(({ x, y, colour }) => {
      let [left, right] = [x, x];
      while (isFilled(left - 1, y)) left--;
      while (isFilled(right + 1, y)) right++;
      const depth = 2 * Math.sqrt((x - left + 0.5) * (right - x + 0.5));
      const at = [(x + 0.5) * HAT_PIXEL, (-y - 0.5) * HAT_PIXEL, 0] as const;
      return part(box(HAT_PIXEL, HAT_PIXEL, Math.round(depth) * HAT_PIXEL), colour, { at });
    }),
  );
});

const outfitOf = ({ frame }: Shot, { seat }: Creature) => (seat === null ? undefined : frame.occupants[seat]?.outfit);

/** The leader's crown takes a hat's place, since it tells who has a bounty on them. */
export function hatOf(shot: Shot, creature: Creature) {
  const id = creature.hasBounty ? undefined : wornIn(outfitOf(shot, creature), 'hat');
  return id && hatModel(id);
}

const speckModel = () => part(gem(1), WHITE, { isTinted: true, glows: true });

/** In squares. It is shorter than one, so that it gives nobody away round a corner. */
const TRAIL = { specks: 8, length: 0.8, width: 0.3, height: 0.12, largest: 0.055, shedPerSecond: 2 };

export function drawTrail(painter: Painter, shot: Shot, creature: Creature): void {
  const id = wornIn(outfitOf(shot, creature), 'trail');
  const player = shot.frame.view.state.players[creature.seat ?? -1];
  if (!id || !player || !creature.isMoving) return;
  const heading = Math.atan2(player.vy, player.vx);
  for (let speck = 0; speck < TRAIL.specks; speck++) {
    const age = (speck / TRAIL.specks + shot.seconds * TRAIL.shedPerSecond) % 1;
    const [behind, aside] = [age * TRAIL.length, (((speck * 3) % TRAIL.specks) / TRAIL.specks - 0.5) * TRAIL.width];
    const x = creature.x - Math.cos(heading) * behind - Math.sin(heading) * aside;
    const z = creature.z - Math.sin(heading) * behind + Math.cos(heading) * aside;
    const size = TRAIL.largest * (1.4 - age);
    painter.draw(speckModel, { x, y: TRAIL.height, z, size }, TRAILS[id][speck % TRAILS[id].length]);
  }
}
