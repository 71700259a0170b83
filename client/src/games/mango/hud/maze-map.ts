import { ITEMS } from '#shared/games/mango/items.ts';
import type { Layout } from '#shared/games/mango/stage.ts';
import { boxesLeft, hasGoods, isUnder } from '#shared/games/mango/status.ts';
import { badgeOf, PALETTE } from '../../../palette.ts';
import { settingOf } from '../../../settings.ts';
import { colourOfGate, quarterOf, TRIMS } from '../art/colours.ts';
import { ITEM_LOOKS } from '../art/item-models.ts';
import { TURNING_MAP } from '../preferences.ts';
import type { Creature } from '../scene/creatures.ts';
import { colourOfTins } from '../scene/goods.ts';
import { drawnPlaceOf, type Shot } from '../scene/shot.ts';
import { distanceBetween, middleOf, type Place } from '../scene/sight.ts';

/** How many squares the minimap shows across. */
const MINIMAP_SQUARES = 13;
/** With this few boxes left, those beyond the minimap show at its rim. */
const LAST_BOXES = 8;

/** Marks are drawn in a 16 by 16 box, as the seats' badges are. */
const MARKS = {
  me: 'M16 8L1 15l3.5-7L1 1z',
  shmollux: 'M1 15V8a7 7 0 0 1 14 0v7l-3.5-3L8 15l-3.5-3z',
  bonus: 'M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1z',
  malus: 'M4 0l4 4 4-4 4 4-4 4 4 4-4 4-4-4-4 4-4-4 4-4-4-4z',
  ring: 'M8 0a8 8 0 1 0 0 16A8 8 0 0 0 8 0zm0 4a4 4 0 1 1 0 8 4 4 0 0 1 0-8z',
  flag: 'M2 0h3l11 5-11 5v6H2z',
  box: 'M0 0h16v16H0z',
};

/** The walls of each quarter, as one shape. */
function outlineWalls({ grid }: Layout): Path2D[] {
  const quarters = TRIMS.map(() => new Path2D());
  for (let square = 0; square < grid.size; square++) {
    const { x, y } = grid.spotOf(square);
    if (!grid.isFloor(x, y)) quarters[quarterOf(grid, { x, y })]?.rect(x, y, 1, 1);
  }
  return quarters;
}

/** The minimap in the corner, which a press or a tap opens out into the whole maze. */
export class MazeMap {
  private readonly canvas = Object.assign(document.createElement('canvas'), { className: 'mango-map' });
  private readonly pen = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  private readonly paths = new Map<string, Path2D>();
  private readonly sizeWatcher = new ResizeObserver(() => {
    this.canvas.width = this.canvas.height = Math.round(this.canvas.clientWidth * devicePixelRatio);
  });
  private walls: Path2D[] | undefined;
  private isWhole = false;
  /** How far the map is turned. Marks turn back by as much, to stay upright. */
  private turn = 0;

  constructor(surface: HTMLElement) {
    surface.append(this.canvas);
    this.sizeWatcher.observe(this.canvas);
    this.canvas.onpointerdown = (event) => {
      event.preventDefault(); // Or the click would take the mouse as well.
      this.isWhole = !this.isWhole;
    };
  }

  draw(shot: Shot, creatures: readonly Creature[], isToggled: boolean): void {
    const { canvas, pen } = this;
    const { stage, state } = shot.frame.view;
    if (isToggled) this.isWhole = !this.isWhole;
    canvas.classList.toggle('whole', this.isWhole && !state.ending);
    canvas.hidden = isUnder(shot.me, 'malusMap');
    if (canvas.hidden) return;

    pen.reset();
    this.aim(shot);
    this.walls ??= outlineWalls(stage);
    pen.globalAlpha = 0.42;
    for (const [quarter, trim] of TRIMS.entries()) {
      pen.fillStyle = trim;
      pen.fill(this.walls[quarter] as Path2D);
    }
    pen.globalAlpha = 1;
    this.drawGoods(shot);
    this.drawFixtures(shot);
    this.drawCreatures(shot, creatures);
  }

  dispose(): void {
    this.sizeWatcher.disconnect();
    this.canvas.remove();
  }

  private aim({ frame, eye, yaw }: Shot): void {
    const { pen, isWhole } = this;
    const { width, height } = frame.view.stage.grid;
    const scale = this.canvas.width / (isWhole ? Math.max(width, height) : MINIMAP_SQUARES);
    this.turn = !isWhole && settingOf(TURNING_MAP) ? -yaw - Math.PI / 2 : 0;
    pen.translate(this.canvas.width / 2, this.canvas.height / 2);
    pen.scale(scale, scale);
    pen.rotate(this.turn);
    pen.translate(isWhole ? -width / 2 : -eye.x, isWhole ? -height / 2 : -eye.z);
  }

  /** Where something is, or where it lies beyond the minimap's rim. */
  private keptInView({ eye }: Shot, place: Place): Place {
    const share = this.isWhole ? 1 : Math.min(1, (MINIMAP_SQUARES / 2 - 0.5) / distanceBetween(eye, place));
    return { x: eye.x + (place.x - eye.x) * share, z: eye.z + (place.z - eye.z) * share };
  }

  private drawGoods(shot: Shot): void {
    const { pen } = this;
    const { view } = shot.frame;
    const { grid, boxes, items } = view.stage;
    const colour = colourOfTins(shot);
    pen.fillStyle = colour;
    for (const square of boxes) {
      if (!hasGoods(view, square)) continue;
      const place = middleOf(grid, square);
      if (boxesLeft(view) <= LAST_BOXES) this.mark(MARKS.box, this.keptInView(shot, place), 0.5, colour);
      else pen.fillRect(place.x - 0.14, place.z - 0.14, 0.28, 0.28);
    }
    for (const [square, { item }] of items) {
      if (!hasGoods(view, square)) continue;
      if (ITEMS[item].kind === 'malus') this.mark(MARKS.malus, middleOf(grid, square), 0.6, PALETTE.danger);
      else this.mark(MARKS.bonus, middleOf(grid, square), 0.65, ITEM_LOOKS[item].colour);
    }
  }

  private drawFixtures(shot: Shot): void {
    const { view } = shot.frame;
    const { grid, maze, huts, post } = view.stage;
    for (const [hut, square] of huts.entries()) {
      if (!view.state.destroyedHuts.includes(hut)) this.mark(MARKS.ring, middleOf(grid, square), 0.7, '#a8344a');
    }
    for (const gate of maze.gates)
      this.mark(MARKS.ring, middleOf(grid, grid.squareOf(gate)), 0.9, colourOfGate(gate.pair));
    if (post === null) return;
    if (boxesLeft(view) > 0) this.mark(MARKS.flag, middleOf(grid, post), 0.7, PALETTE.muted);
    else this.mark(MARKS.flag, this.keptInView(shot, middleOf(grid, post)), 1.3, PALETTE.action);
  }

  private drawCreatures({ frame, eye, yaw }: Shot, creatures: readonly Creature[]): void {
    const { ghost, occupants } = frame;
    const runner = ghost?.view.state.players[ghost.seat];
    if (ghost && runner) this.mark(MARKS.ring, drawnPlaceOf(ghost, ghost.seat, runner), 0.7, PALETTE.muted);
    for (const creature of creatures) {
      const { seat, shape, colour, hasGum } = creature;
      const path = shape === 'shmixman' ? badgeOf(occupants[seat ?? 0]?.badge ?? 0).path : MARKS.shmollux;
      if (hasGum) this.mark(MARKS.ring, creature, 1.7, ITEM_LOOKS.shmixGum.colour);
      this.mark(path, creature, 0.95, colour);
    }
    this.mark(MARKS.me, eye, 1.05, PALETTE.text, yaw);
  }

  private mark(outline: string, { x, z }: Place, size: number, colour: string, angle = -this.turn): void {
    const { pen } = this;
    const path = this.paths.get(outline) ?? new Path2D(outline);
    this.paths.set(outline, path);
    pen.save();
    pen.translate(x, z);
    pen.rotate(angle);
    pen.scale(size / 16, size / 16);
    pen.translate(-8, -8);
    Object.assign(pen, { fillStyle: colour, strokeStyle: PALETTE.ink, lineWidth: 3, lineJoin: 'round' });
    pen.stroke(path);
    pen.fill(path);
    pen.restore();
  }
}
