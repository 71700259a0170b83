import { isDone, Mark, markOf } from '#shared/games/worminator/marks.ts';
import { actorsAtHome, isInLevel } from '#shared/games/worminator/queries.ts';
import { footprintOf, type PlacedFixture } from '#shared/games/worminator/stage.ts';
import type { State } from '#shared/games/worminator/state.ts';
import { ACTORS, type ActorId } from '#shared/games/worminator/tables/actors.ts';
import { FIXTURES } from '#shared/games/worminator/tables/fixtures.ts';
import { TILES } from '#shared/games/worminator/tables/tiles.ts';
import { TILE } from '#shared/games/worminator/units.ts';
import type { Point } from '../../contract.ts';
import { Bitmap } from '../art/bitmap.ts';
import { type Colour, INK, rgb } from '../art/colour.ts';
import type { Surface } from '../art/surface.ts';
import { type Cell, isGround, type Plan } from '../scenery/plan.ts';
import { ringSprite } from '../sprites/effects.ts';
import { doorRamp } from '../sprites/fixtures.ts';
import { seatRamp } from '../sprites/hero.ts';
import { badgeIn, isAtThisScreen, isLyingIn, type Moment } from './moment.ts';

const key = (title: string, hex: string) => ({ title, colour: rgb(hex) });

export const LEGEND = {
  you: key('You', '#ff72c0'),
  solid: key('Solid, platforms', '#d2dce6'),
  partial: key('Partly solid', '#7a84a3'),
  hazard: key('Hazards', '#ff8a2c'),
  water: key('Water', '#2c55b8'),
  teleporter: key('Tunnels, teleporters', '#4fd6d0'),
  exit: key('Exit', '#e0a020'),
  checkpoint: key('Checkpoints', '#e0b0f5'),
  enemy: key('Enemies', '#ff3040'),
  item: key('Items', '#62e04f'),
  explosive: key('Explosives', '#fff860'),
};

const MARGIN_PIXELS = { across: 8, above: 44, below: 44 };
const GREATEST_SCALE = 6;

/** A false wall shows as solid, so the map gives no secret away. */
function colourOfCell(cell: Cell): Colour {
  if (isGround(cell)) return LEGEND.solid.colour;
  if (cell.tile === 'empty') return 0;
  if (cell.tile === 'water') return LEGEND.water.colour;
  return LEGEND[TILES[cell.tile].damage ? 'hazard' : 'partial'].colour;
}

export function mapOf(plan: Plan, width: number, height: number): Bitmap {
  const map = new Bitmap({ left: 0, top: 0, width, height });
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) map.set(column, row, colourOfCell(plan.cellAt(column, row)));
  }
  return map;
}

function colourOfFixture(state: State, fixture: PlacedFixture): Colour {
  const { role } = FIXTURES[fixture.kind];
  if (markOf(state, fixture) === Mark.Absent) return 0;
  if (role === 'door') return isDone(state, fixture) ? 0 : doorRamp(fixture.kind)[2];
  if (role === 'checkpoint') return LEGEND.checkpoint.colour;
  if (role === 'exit') return LEGEND.exit.colour;
  return role === 'tunnel' || role === 'teleporter' ? LEGEND.teleporter.colour : 0;
}

function colourOfActor(kind: ActorId): Colour {
  const { group, death, isMarker } = ACTORS[kind];
  if (isMarker) return 0;
  return LEGEND[group !== 'prop' ? 'enemy' : death ? 'explosive' : 'solid'].colour;
}

/** Over the middle of the view, as large as fits. Play goes on behind it. */
export function drawAutomap(surface: Surface, moment: Moment, map: Bitmap): void {
  const { sight, coveredBelow, view, seat } = moment;
  const { stage, state } = view;
  const room = {
    width: sight.width - MARGIN_PIXELS.across * 2,
    height: sight.height - coveredBelow - MARGIN_PIXELS.above - MARGIN_PIXELS.below,
  };
  const scale = Math.max(
    1,
    Math.min(GREATEST_SCALE, Math.floor(Math.min(room.width / map.width, room.height / map.height))),
  );
  const left = sight.left + Math.round((sight.width - map.width * scale) / 2);
  const top = sight.top + MARGIN_PIXELS.above + Math.round((room.height - map.height * scale) / 2);
  const spot = ({ x, y }: Point) => [left + (x / TILE) * scale, top + (y / TILE - 0.5) * scale] as const;
  const dot = (at: Point, colour: Colour, size = Math.max(2, scale)) => {
    const [x, y] = spot(at);
    if (colour) surface.fill(colour, x - size / 2, y - size / 2, size, size);
  };

  surface.fill(INK, sight.left, sight.top, sight.width, sight.height, { opacity: 0.55 });
  surface.fill(INK, left - 3, top - 3, map.width * scale + 6, map.height * scale + 6, { opacity: 0.8 });
  surface.draw(map, left, top, { scaleX: scale, scaleY: scale, opacity: 0.75 });
  for (const fixture of stage.fixtures) {
    const colour = colourOfFixture(state, fixture);
    const [x, y] = [left + (fixture.left / TILE) * scale, top + (fixture.top / TILE) * scale];
    const { columns, rows } = footprintOf(fixture.object);
    if (colour) surface.fill(colour, x, y, columns * scale, rows * scale);
  }
  for (const pickup of stage.pickups) if (isLyingIn(moment, pickup)) dot(pickup, LEGEND.item.colour);
  for (const actor of [...actorsAtHome(view), ...state.actors]) dot(actor, colourOfActor(actor.kind));
  for (const hero of state.heroes.filter(isInLevel)) {
    const colour =
      hero.seat === seat && moment.locals.length < 2 ? LEGEND.you.colour : seatRamp(badgeIn(moment, hero.seat))[2];
    dot(hero, colour, scale + 3);
    if (isAtThisScreen(moment, hero.seat))
      surface.draw(ringSprite(scale + 5 + (Math.floor(moment.seconds * 4) % 3)), ...spot(hero), { paint: colour });
  }
}
