import { afterEach, expect, test, vi } from 'vitest';
import { Button } from '#shared/games/worminator/controls.ts';
import type { WormTypes } from '#shared/games/worminator/state.ts';
import { WEAPON_IDS } from '#shared/games/worminator/tables/weapons.ts';
import { armedWith, type Playing, play, strip } from '#shared/games/worminator/testing/play.ts';
import { changeSetting, HIGH_CONTRAST, REDUCED_MOTION } from '../../../settings.ts';
import type { Frame } from '../../contract.ts';
import { Bitmap } from '../art/bitmap.ts';
import { brightnessOf, WHITE } from '../art/colour.ts';
import { Diorama } from './diorama.ts';
import { frameOf } from './testing/frames.ts';

const VIEWPORT = { width: 224, height: 96, coveredAbove: 0, coveredBelow: 0, threatPull: 1 };

afterEach(() => {
  vi.restoreAllMocks();
  for (const option of [HIGH_CONTRAST, REDUCED_MOTION]) changeSetting(option, option.initial);
});

/** The last of some frames, a tick apart. */
function pictureAfter(game: Playing, ticks: number, alter = (frame: Frame<WormTypes>) => frame): Bitmap {
  const diorama = new Diorama(game.match.view(0));
  let moment = diorama.advance(alter(frameOf(game)), VIEWPORT);
  for (let tick = 0; tick < ticks; tick++) moment = diorama.advance(alter(frameOf(game.wait(1))), VIEWPORT);
  const picture = new Bitmap(moment.sight);
  diorama.paint({ world: picture, overlay: picture, light: new Bitmap(moment.sight) }, moment);
  return picture;
}

const countOf = ({ pixels }: Bitmap, colour: number) => pixels.filter((pixel) => pixel === colour).length;
const meanBrightness = ({ pixels }: Bitmap) =>
  pixels.reduce((sum, pixel) => sum + brightnessOf(pixel), 0) / pixels.length;

test.each(WEAPON_IDS)('firing the %s shows, even with reduced motion', (weapon) => {
  changeSetting(REDUCED_MOTION, 1);
  const [idle, firing] = [0, Button.Fire].map((held) =>
    pictureAfter(play(strip('.@'), { carry: armedWith(weapon) }).press([held]), 28),
  );
  const changed = firing?.pixels.filter((pixel, index) => pixel !== idle?.pixels[index]);
  expect(changed?.length).toBeGreaterThan(10);
});

test('high contrast draws a white line round the hero', () => {
  const plain = pictureAfter(play(strip('.@')), 1);
  changeSetting(HIGH_CONTRAST, 1);
  expect(countOf(pictureAfter(play(strip('.@')), 1), WHITE)).toBeGreaterThan(countOf(plain, WHITE) + 80);
});

test('a nuclear strike flashes, but not with reduced motion', () => {
  const strike = () => play(strip('.@'), { triggers: [{ when: [], actions: [{ type: 'strike' }] }] });
  const calmDay = meanBrightness(pictureAfter(play(strip('.@')), 5));
  expect(meanBrightness(pictureAfter(strike(), 5))).toBeGreaterThan(calmDay * 1.4);
  changeSetting(REDUCED_MOTION, 1);
  expect(meanBrightness(pictureAfter(strike(), 5))).toBeLessThan(calmDay * 1.15);
});

test.each(['shotgun', 'laser', 'flamethrower', 'rocketLauncher'] as const)(
  'a %s in a replay from before there was aiming is drawn as it is today',
  (weapon) => {
    changeSetting(REDUCED_MOTION, 1);
    const pictureWith = (age: (frame: Frame<WormTypes>) => Frame<WormTypes>) => {
      vi.spyOn(Math, 'random').mockReturnValue(0.5);
      return pictureAfter(play(strip('......@'), { carry: armedWith(weapon) }).press(['Left', 'Fire']), 4, age).pixels;
    };
    const added = ['pitch', 'pointsAt', 'heading', 'toY', 'fights'];
    const aged = <Data>(data: Data): Data =>
      JSON.parse(JSON.stringify(data, (key, value) => (added.includes(key) ? undefined : value)));
    const old = pictureWith(({ view, events, ...frame }) => ({
      ...frame,
      view: { stage: view.stage, state: aged(view.state) },
      events: aged(events),
    }));
    expect(old).toEqual(pictureWith((frame) => frame));
  },
);
