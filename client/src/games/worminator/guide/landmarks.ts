import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { LevelObject } from '#shared/games/worminator/level/format.ts';
import { type PlacedFixture, placeObject } from '#shared/games/worminator/stage.ts';
import { ENCOUNTER, WIPE } from '#shared/games/worminator/tables/staging.ts';
import { remember } from '../../../remember.ts';
import { Bitmap } from '../art/bitmap.ts';
import { drawActor, drawFixture } from '../picture/objects.ts';
import { drawArrival } from '../scene/arrivals.ts';
import type { Figure } from './figures.ts';

/** Seven tiles by four, with the floor along the bottom. */
const SCENE = { left: 0, top: 0, width: 112, height: 64 };

const inSeconds = (ticks: number) => `${ticks / TICKS_PER_SECOND} s`;

function pictureOf(draw: (picture: Bitmap) => void) {
  return remember(() => {
    const picture = new Bitmap(SCENE);
    draw(picture);
    return picture;
  });
}

function draw(picture: Bitmap, fixture: LevelObject, use: number): void {
  drawFixture(picture, 'lab', placeObject(fixture, 0) as PlacedFixture, use, 0);
}

export const LANDMARKS: { title: string; picture(): Bitmap; note: string; figures: Figure[] }[] = [
  {
    title: 'Checkpoint',
    picture: pictureOf((picture) => {
      draw(picture, { kind: 'checkpoint', x: 1, y: 1 }, 0);
      draw(picture, { kind: 'checkpoint', x: 4, y: 1 }, 1);
    }),
    note: 'Pass it to raise the flag. When everyone is down you come back here, healed, with what you held.',
    figures: [
      ['Back in', inSeconds(WIPE.usual.ticks)],
      ['Points lost', String(WIPE.usual.price)],
    ],
  },
  {
    title: 'Locked room',
    picture: pictureOf((picture) => {
      for (const x of [0, 6]) draw(picture, { kind: 'gate', x, y: 0, height: 4 }, 0);
      drawActor(picture, 'laserRebel', { phase: 'move', frame: 0, stage: 0 }, SCENE.width / 2, SCENE.height, {});
    }),
    note: 'The gates shut behind you, and friends are brought in. The top of the screen counts who is left.',
    figures: [['A wave gives up after', inSeconds(ENCOUNTER.patienceTicks)]],
  },
  {
    title: 'Wave',
    picture: pictureOf((picture) => drawArrival(picture, 'laserRebel', { x: SCENE.width / 2, y: SCENE.height }, 0.7)),
    note: 'A red outline shows where an enemy is about to arrive. Look behind you. A bigger team draws more.',
    figures: [['Warning', inSeconds(ENCOUNTER.warningTicks)]],
  },
];
