import type { Placed, PlacedFixture } from '#shared/games/worminator/stage.ts';
import type { ActorId } from '#shared/games/worminator/tables/actors.ts';
import { FIXTURES, type FixtureKind } from '#shared/games/worminator/tables/fixtures.ts';
import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import { type Gift, PICKUPS, type PickupId } from '#shared/games/worminator/tables/pickups.ts';
import { SUBPIXELS, TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { type Colour, CYAN, GOLD, INK, PINK, STEEL, WHITE } from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import { times } from '../art/lists.ts';
import type { Area, Style, Surface } from '../art/surface.ts';
import { landmarkSprite } from '../scenery/scenery-sprites.ts';
import type { Act } from '../sprites/actor-look.ts';
import { actorSprite } from '../sprites/actors.ts';
import { glowSprite } from '../sprites/effects.ts';
import { doorRamp, doorSprite, FIXTURE_FRAMES, fixtureSprite, isField } from '../sprites/fixtures.ts';
import { TROUSER, trouserSprite } from '../sprites/machines.ts';
import { pickupSprite } from '../sprites/pickups.ts';

// How each of a level's objects is drawn, for the live scene, a picture of a level and the editor alike.

const USUAL_FRAMES_PER_SECOND = 8;
const FRAMES_PER_SECOND: Partial<Record<FixtureKind['role'], number>> = { scenery: 16, exit: 3.2, sign: 3.2 };
const TROUSER_LENGTHS = 5;
/** Where the trouser leg stands, behind the middle of the shoe. */
const ANKLE_PIXELS = 91;

export function areaOf({ left, top, right, bottom }: Placed): Area {
  return {
    left: left / SUBPIXELS,
    top: top / SUBPIXELS,
    width: (right - left) / SUBPIXELS,
    height: (bottom - top) / SUBPIXELS,
  };
}

export function drawActor(
  surface: Surface,
  kind: ActorId,
  { phase, frame, stage }: Act,
  x: number,
  y: number,
  style: Style,
): void {
  for (const length of times(kind === 'stompingFoot' ? TROUSER_LENGTHS : 0)) {
    surface.draw(
      trouserSprite(),
      x - ANKLE_PIXELS * (style.scaleX ?? 1),
      y - TROUSER.start - length * TROUSER.length,
      style,
    );
  }
  surface.draw(actorSprite(kind, phase, frame, stage), x, y, style);
}

const HALOS: Partial<Record<Gift['type'], Colour>> = {
  weapon: CYAN[2],
  item: WHITE,
  letter: GOLD[2],
  essence: PINK[2],
};

/** It bobs and glows, as nothing else does, so that it is never taken for scenery. */
export function drawPickup(surface: Surface, kind: PickupId, x: number, y: number, seconds: number): void {
  const lift = 3 + Math.round(Math.sin(seconds * 3.5 + x / 20) * 1.5);
  const halo = HALOS[PICKUPS[kind].gift.type];
  surface.draw(glowSprite(halo ? 20 : 12), x, y - lift - 7, {
    paint: halo ?? GOLD[3],
    glows: true,
    opacity: halo ? 0.35 : 0.16,
  });
  surface.draw(pickupSprite(kind), x, y - lift);
}

/** It slides up into its lintel, or for a force field, fades. */
function drawDoor(surface: Surface, door: PlacedFixture, openness: number, frame: number): void {
  const { left, top, width, height } = areaOf(door);
  const fades = isField(door.kind);
  const lift = fades ? 0 : Math.round(openness * (height - 3));
  const opacity = fades ? 1 - openness : 1;
  if (fades) surface.fill(doorRamp(door.kind)[1], left, top, width, height, { opacity: opacity * 0.4, glows: true });
  for (let down = 0; down < height; down += TILE_PIXELS) {
    const rows = Math.min(TILE_PIXELS, down + TILE_PIXELS - lift);
    const hasLock = down === Math.max(0, height - 2 * TILE_PIXELS);
    for (let across = 0; rows > 0 && across < width; across += TILE_PIXELS) {
      const sprite = doorSprite(door.kind, hasLock, rows, fades ? frame : 0);
      surface.draw(sprite, left + across, top + Math.max(0, down - lift), { opacity });
    }
  }
  surface.fill(INK, left - 2, top - 1, width + 4, 5);
  surface.fill(STEEL[2], left - 1, top, width + 2, 3);
  surface.fill(doorRamp(door.kind)[3], left + 4, top + 1, width - 8, 1);
}

/** `use` runs from 0 to 1 as a door opens, and is 1 for a thrown switch or a checkpoint reached. */
export function drawFixture(
  surface: Surface,
  theme: ThemeId,
  fixture: PlacedFixture,
  use: number,
  seconds: number,
): void {
  const { kind, object } = fixture;
  const { role } = FIXTURES[kind];
  const [x, y] = [fixture.x / SUBPIXELS, fixture.y / SUBPIXELS];
  const frame = Math.floor(seconds * (FRAMES_PER_SECOND[role] ?? USUAL_FRAMES_PER_SECOND)) % FIXTURE_FRAMES;
  if (role === 'door') drawDoor(surface, fixture, use, frame);
  if (kind === 'smallLandmark' || kind === 'largeLandmark')
    surface.draw(landmarkSprite(theme, kind === 'smallLandmark' ? 0 : 1), x, y);
  if (role === 'exit' || role === 'teleporter') {
    surface.draw(glowSprite(44), x, y - 22, { paint: role === 'exit' ? GOLD[2] : CYAN[2], glows: true, opacity: 0.25 });
  }
  const sprite = fixtureSprite(kind, frame, (role === 'switch' || role === 'checkpoint') && use > 0);
  const canTurn = role === 'sign' && kind !== 'sign';
  if (sprite) surface.draw(sprite, x, y, { scaleX: canTurn && object.facing === 'left' ? -1 : 1 });
}

/** An object as the level starts. One that waits for a trigger or a wave is faint. */
export function drawPlaced(surface: Surface, theme: ThemeId, thing: Placed): void {
  const [x, y] = [thing.x / SUBPIXELS, thing.y / SUBPIXELS];
  if (thing.family === 'fixture') drawFixture(surface, theme, thing, 0, 0);
  else if (thing.family === 'pickup') drawPickup(surface, thing.kind, x, y, 0);
  else {
    const style = {
      scaleX: thing.object.facing === 'left' ? -1 : 1,
      opacity: thing.object.waits || thing.object.wave ? 0.6 : 1,
    };
    drawActor(surface, thing.kind, { phase: 'rest', frame: 0, stage: 0 }, x, y, style);
    if (thing.object.wave) surface.draw(labelSprite(String(thing.object.wave), GOLD[2], 2), x, areaOf(thing).top);
  }
}
