import { isNumber, isOpenable } from '#shared/games/minefield/faces.ts';
import { createGrid, type Grid, middleOf } from '#shared/games/minefield/grid.ts';
import { Action } from '#shared/games/minefield/moves.ts';
import { targetIn } from '#shared/games/minefield/rush/marking.ts';
import { sizeOf } from '#shared/games/minefield/rush/puzzle.ts';
import { settingOf } from '../../../settings.ts';
import type { Point, SceneHost } from '../../contract.ts';
import { Cursor } from '../input/cursor.ts';
import { Mouse } from '../input/mouse.ts';
import { type Player, pointOf } from '../input/player.ts';
import { type Cue, Touch } from '../input/touch.ts';
import { LEFT_CLICK_CHORDS } from '../preferences.ts';
import { type Dressing, pressedCells } from '../scene/texels.ts';
import type { Viewport } from '../scene/viewport.ts';
import type { Showing } from './showing.ts';

/** In CSS pixels: well past the wander of a hasty tap. */
const FLICK = 24;

/** Takes every device's input to a puzzle. There is nothing to pan, so a flick flags, which is quicker than a hold. */
export class Hands implements Player {
  readonly cursor: Cursor;
  cue: Cue | null = null;
  private readonly host: SceneHost;
  private readonly viewport: Viewport;
  private readonly mouse: Mouse;
  private readonly touch: Touch;
  private grid: Grid = createGrid({ width: 0, height: 0 });
  /** Null while the player is not in control. */
  private showing: Showing | null = null;
  /** Where a finger came down, until it lifts or has flagged. */
  private flickFrom: { at: Point; showing: Showing | null } | null = null;

  constructor(host: SceneHost, viewport: Viewport, signal: AbortSignal) {
    this.host = host;
    this.viewport = viewport;
    this.cursor = new Cursor(host.surface, this, signal);
    this.mouse = new Mouse(host.surface, this, (cell) => this.cursor.followPointer(cell), signal);
    this.touch = new Touch(host.surface, this, signal);
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      host.surface.addEventListener(type, (event) => this.followFinger(event), { signal });
    }
  }

  update(showing: Showing | null, isInControl: boolean, nowMs: number): void {
    const size = showing ? sizeOf(showing.puzzle) : this.grid;
    if (size.width !== this.grid.width || size.height !== this.grid.height) {
      this.grid = createGrid(size);
      this.cursor.cell = middleOf(size);
    }
    this.showing = isInControl ? showing : null;
    this.cursor.update(nowMs);
    const cue = this.touch.update(nowMs);
    this.cue = this.showing?.phase === 'open' ? cue : null;
  }

  dress({ tiles }: Showing): Dressing {
    const { grid, mouse, cursor, touch } = this;
    const isOpen = this.showing?.phase === 'open';
    const pressed = [
      ...pressedCells(grid, tiles, mouse.touching, settingOf(LEFT_CLICK_CHORDS) === 1),
      ...pressedCells(grid, tiles, cursor.touching, true),
      ...pressedCells(grid, tiles, touch.touching, true),
    ];
    const hover = mouse.touching.cell;
    return {
      start: null,
      pressed: isOpen ? pressed : [],
      hover: isOpen && hover !== null && isOpenable(tiles[hover]) ? hover : null,
      cursor: cursor.isShown && isOpen ? cursor.cell : null,
      traces: [],
      warnings: [],
    };
  }

  cellAt(point: Point): number | null {
    return this.viewport.cellAt(this.viewport.fromCss(point));
  }

  /** While a proof shows, the rules ignore a click or, with no bell, take it for "try again". */
  act(action: number, cell: number | null): void {
    const { showing } = this;
    if (cell !== null && showing && showing.phase !== 'solved') this.host.act(action, targetIn(showing.index, cell));
  }

  actOrChord(action: number, cell: number | null): void {
    this.act(cell !== null && isNumber(this.showing?.tiles[cell]) ? Action.Chord : action, cell);
  }

  size(): Grid | null {
    return this.showing && this.grid;
  }

  newGame(): void {
    if (this.host.kind === 'solo' || this.host.kind === 'practice') this.host.restart();
  }

  // A puzzle always fits the screen.
  pan(): void {}
  zoom(): void {}
  bringIntoView(): void {}

  private followFinger(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || !event.isPrimary) return;
    const { flickFrom: from, showing } = this;
    const at = pointOf(event);
    if (event.type === 'pointerdown') this.flickFrom = { at, showing };
    else if (from && Math.hypot(at.x - from.at.x, at.y - from.at.y) >= FLICK) {
      this.flickFrom = null;
      // A hold may have flagged the cell already, and so brought on the next puzzle.
      if (from.showing === showing) this.act(Action.Flag, this.cellAt(from.at));
    }
  }
}
