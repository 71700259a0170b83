// Every Worminator sprite on one sheet, in colour or in solid black: `npm run -s contact-sheet -- sheet.png [--black]`
import { writeFileSync } from 'node:fs';
import { program } from 'commander';
import { encode } from 'fast-png';
import { Bitmap } from '#client/games/worminator/art/bitmap.ts';
import { BONE, INK, IRON } from '#client/games/worminator/art/colour.ts';
import { actorSprite } from '#client/games/worminator/sprites/actors.ts';
import { gunSprite } from '#client/games/worminator/sprites/guns.ts';
import { heroSprite } from '#client/games/worminator/sprites/hero.ts';
import { pickupSprite } from '#client/games/worminator/sprites/pickups.ts';
import { SHOT_LOOKS, shotSprite } from '#client/games/worminator/sprites/shots.ts';
import { ACTOR_IDS, ACTORS } from '#shared/games/worminator/tables/actors.ts';
import { SKINS } from '#shared/games/worminator/tables/looks.ts';
import { PICKUPS } from '#shared/games/worminator/tables/pickups.ts';
import { idsOf } from '#shared/games/worminator/tables/table.ts';
import { WEAPON_IDS } from '#shared/games/worminator/tables/weapons.ts';

const WIDTH = 760;
const GAP = 4;
const ZOOM = 2;

function everySprite(): Bitmap[] {
  const fighters = ACTOR_IDS.filter((id) => ACTORS[id].gun || ACTORS[id].mind || ACTORS[id].group === 'boss');
  return [
    ...SKINS.map(({ id }, index) => heroSprite(id, index % 4, 'stand', 0, 0)),
    ...WEAPON_IDS.map((id) => gunSprite(id, 0, false)),
    ...idsOf(SHOT_LOOKS).map((id) => shotSprite(id, 0)),
    ...idsOf(PICKUPS).map((id) => pickupSprite(id)),
    // The shoe alone would fill the sheet.
    ...ACTOR_IDS.filter((id) => id !== 'stompingFoot').map((id) => actorSprite(id)),
    ...fighters.map((id) => actorSprite(id, 'windUp')),
  ];
}

/** In rows, like words on a page. */
function layOut(sprites: readonly Bitmap[]) {
  let [x, y, bottom] = [GAP, GAP, 0];
  const places = sprites.map((sprite) => {
    if (x + sprite.width > WIDTH) [x, y] = [GAP, bottom + GAP];
    const place = { sprite, x: x - sprite.left, y: y - sprite.top };
    x += sprite.width + GAP;
    bottom = Math.max(bottom, y + sprite.height);
    return place;
  });
  return { places, height: bottom + GAP };
}

program
  .name('contact-sheet')
  .argument('<png>', 'the file to write')
  .option('--black', 'draws silhouettes')
  .action((png: string, { black }: { black?: boolean }) => {
    const { places, height } = layOut(everySprite());
    const sheet = new Bitmap({ left: 0, top: 0, width: WIDTH * ZOOM, height: height * ZOOM });
    sheet.pixels.fill(black ? BONE[2] : IRON[2]);
    const style = { scaleX: ZOOM, scaleY: ZOOM, paint: black ? INK : undefined };
    for (const { sprite, x, y } of places) sheet.draw(sprite, x * ZOOM, y * ZOOM, style);
    writeFileSync(png, encode({ width: sheet.width, height: sheet.height, data: sheet.bytes }));
  })
  .parse();
