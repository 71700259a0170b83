import { isMalus } from '#shared/games/mango/items.ts';
import { boxesLeft, hasGoods, isPostOpen, isUnder } from '#shared/games/mango/status.ts';
import { badgeOf, PALETTE } from '../../../palette.ts';
import { settingOf } from '../../../settings.ts';
import { colourOfGate, HUT_GLOW } from '../art/colours.ts';
import { colourOfItem, ITEM_LOOKS } from '../art/item-models.ts';
import { TURNING_MAP } from '../preferences.ts';
import type { Creature } from '../scene/creatures.ts';
import { colourOfBoxes } from '../scene/goods.ts';
import { drawnPointOf, isHunter, type Shot } from '../scene/shot.ts';
import { distanceBetween, type FloorPoint, middleOf, pointAhead } from '../scene/sight.ts';
import { FloorPlan } from './floor-plan.ts';
import { CROWN } from './icons.ts';
import { MapMarks } from './map-marks.ts';
import './maze-map.css';

/** How many squares the minimap shows across. */
const MINIMAP_SQUARES = 13;
/** With this few boxes left, those beyond the minimap show at its rim. */
const LAST_BOXES = 8;

const MARKS = {
  me: 'M16 8L1 15l3.5-7L1 1z',
  shmollux: 'M1 15V8a7 7 0 0 1 14 0v7l-3.5-3L8 15l-3.5-3z',
  bonus: 'M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1z',
  trap: 'M4 0l4 4 4-4 4 4-4 4 4 4-4 4-4-4-4 4-4-4 4-4-4-4z',
  ring: 'M8 0a8 8 0 1 0 0 16A8 8 0 0 0 8 0zm0 4a4 4 0 1 1 0 8 4 4 0 0 1 0-8z',
  flag: 'M2 0h3l11 5-11 5v6H2z',
  box: 'M0 0h16v16H0z',
};
/** In squares. */
const SIZES = {
  lastBox: 0.5,
  trap: 0.6,
  bonus: 0.65,
  hut: 0.7,
  gate: 0.9,
  shutPost: 0.7,
  openPost: 1.3,
  ghost: 0.7,
  gumRing: 1.7,
  creature: 0.95,
  crown: 0.85,
  me: 1.1,
  meOnWholeMap: 1.5,
};

/** The minimap in the corner, which a press or a tap opens out into the whole maze. */
export class MazeMap {
  private readonly canvas = Object.assign(document.createElement('canvas'), { className: 'mango-map' });
  private readonly pen = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  private readonly marks = new MapMarks();
  private readonly sizeWatcher = new ResizeObserver(() => {
    this.canvas.width = this.canvas.height = Math.round(this.canvas.clientWidth * devicePixelRatio);
  });
  private plan: { scale: number; floor: FloorPlan } | undefined;
  private isWhole = false;
  /** The point of the maze in the middle of the map, how far the map is turned, and its pixels to a square. */
  private lens = { x: 0, z: 0, turn: 0, scale: 1 };

  constructor(pane: HTMLElement) {
    pane.append(this.canvas);
    this.sizeWatcher.observe(this.canvas);
    this.canvas.onpointerdown = (event) => {
      event.preventDefault(); // Or the click would take the mouse as well.
      this.isWhole = !this.isWhole;
    };
  }

  get isInCorner(): boolean {
    return !this.canvas.hidden && !this.isWhole;
  }

  /** There is no minimap while `isNeeded` is false, as it is when the whole maze is in plain view. */
  draw(shot: Shot, creatures: readonly Creature[], isToggled: boolean, isNeeded: boolean): void {
    const { canvas, pen } = this;
    const { state } = shot.frame.view;
    if (isToggled) this.isWhole = !this.isWhole;
    if (state.ending) this.isWhole = false;
    canvas.classList.toggle('whole', this.isWhole);
    canvas.toggleAttribute('hidden', isUnder(shot.me, 'malusMap') || !(isNeeded || this.isWhole));
    if (canvas.hidden || canvas.width === 0) return;

    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    this.aim(shot);
    this.drawFloor(shot);
    if (!isHunter(shot.frame.view, shot.me)) this.drawGoods(shot);
    this.drawFixtures(shot);
    this.drawCreatures(shot, creatures);
  }

  dispose(): void {
    this.sizeWatcher.disconnect();
  }

  private aim({ frame, eye, yaw }: Shot): void {
    const { pen, isWhole } = this;
    const { width, height } = frame.view.stage.grid;
    const scale = this.canvas.width / (isWhole ? Math.max(width, height) : MINIMAP_SQUARES);
    const turn = !isWhole && settingOf(TURNING_MAP) ? -yaw - Math.PI / 2 : 0;
    this.lens = { x: isWhole ? width / 2 : eye.x, z: isWhole ? height / 2 : eye.z, turn, scale };
    pen.translate(this.canvas.width / 2, this.canvas.height / 2);
    pen.scale(scale, scale);
    pen.rotate(turn);
    pen.translate(-this.lens.x, -this.lens.z);
  }

  /** Where something is, or where it lies beyond the minimap's rim. */
  private keptInView({ eye }: Shot, place: FloorPoint): FloorPoint {
    const share = this.isWhole ? 1 : Math.min(1, (MINIMAP_SQUARES / 2 - 0.5) / distanceBetween(eye, place));
    return { x: eye.x + (place.x - eye.x) * share, z: eye.z + (place.z - eye.z) * share };
  }

  private drawFloor(shot: Shot): void {
    const { view } = shot.frame;
    const { grid } = view.stage;
    const { scale } = this.lens;
    if (this.plan?.scale !== scale) this.plan = { scale, floor: new FloorPlan(view.stage, scale) };
    // A trail of eaten boxes would lead a hunter straight to Shmixman.
    this.plan.floor.showBoxes(view, isHunter(view, shot.me) ? PALETTE.ink : colourOfBoxes(shot));
    this.pen.drawImage(this.plan.floor.picture, 0, 0, grid.width, grid.height);
  }

  private drawGoods(shot: Shot): void {
    const { view } = shot.frame;
    const { grid, boxes, items } = view.stage;
    for (const square of boxesLeft(view) <= LAST_BOXES ? boxes : []) {
      if (hasGoods(view, square))
        this.mark(MARKS.box, this.keptInView(shot, middleOf(grid, square)), SIZES.lastBox, colourOfBoxes(shot));
    }
    for (const [square, { item }] of items) {
      if (!hasGoods(view, square)) continue;
      const kind = isMalus(item) ? 'trap' : 'bonus';
      this.mark(MARKS[kind], middleOf(grid, square), SIZES[kind], colourOfItem(item));
    }
  }

  private drawFixtures(shot: Shot): void {
    const { view } = shot.frame;
    const { grid, maze, huts, post } = view.stage;
    for (const [hut, square] of huts.entries()) {
      if (!view.state.destroyedHuts.includes(hut)) this.mark(MARKS.ring, middleOf(grid, square), SIZES.hut, HUT_GLOW);
    }
    for (const gate of maze.gates)
      this.mark(MARKS.ring, middleOf(grid, grid.squareOf(gate)), SIZES.gate, colourOfGate(gate.pair));
    if (post === null || view.stage.isHunt) return;
    if (!isPostOpen(view)) this.mark(MARKS.flag, middleOf(grid, post), SIZES.shutPost, PALETTE.muted);
    else this.mark(MARKS.flag, this.keptInView(shot, middleOf(grid, post)), SIZES.openPost, PALETTE.action);
  }

  private drawCreatures({ frame, eye, facing }: Shot, creatures: readonly Creature[]): void {
    const { ghost, occupants } = frame;
    const runner = ghost?.view.state.players[ghost.seat];
    if (ghost && runner) this.mark(MARKS.ring, drawnPointOf(ghost, ghost.seat, runner), SIZES.ghost, PALETTE.muted);
    for (const creature of creatures) {
      const { seat, shape, colour, hasGum, x, z } = creature;
      if (creature.isMe) continue;
      const path = shape === 'shmixman' ? badgeOf(occupants[seat ?? 0]?.badge ?? 0).path : MARKS.shmollux;
      if (hasGum) this.mark(MARKS.ring, creature, SIZES.gumRing, ITEM_LOOKS.shmixGum.colour);
      this.mark(path, creature, SIZES.creature, colour);
      const overHead = pointAhead({ x, z }, -this.lens.turn - Math.PI / 2, SIZES.crown);
      if (creature.hasBounty) this.mark(CROWN, overHead, SIZES.crown, PALETTE.action);
    }
    this.mark(MARKS.me, eye, this.isWhole ? SIZES.meOnWholeMap : SIZES.me, PALETTE.text, facing + this.lens.turn);
  }

  /** A mark stays upright as the map turns, unless it is given an angle. */
  private mark(outline: string, place: FloorPoint, squares: number, colour: string, angle = 0): void {
    const { pen, lens } = this;
    const half = this.canvas.width / 2;
    const east = (place.x - lens.x) * lens.scale;
    const south = (place.z - lens.z) * lens.scale;
    const right = east * Math.cos(lens.turn) - south * Math.sin(lens.turn);
    const down = east * Math.sin(lens.turn) + south * Math.cos(lens.turn);
    if (Math.max(Math.abs(right), Math.abs(down)) > half + lens.scale) return;

    const picture = this.marks.pictureOf(outline, Math.round(squares * lens.scale), colour);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    pen.setTransform(cos, sin, -sin, cos, half + right, half + down);
    pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
  }
}
