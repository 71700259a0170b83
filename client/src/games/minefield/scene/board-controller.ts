import { deepEqual } from 'fast-equals';
import { copyPlain } from '#shared/engine/plain.ts';
import { countFaces, fromRows, isNumber, isOpenable, standsForMine } from '#shared/games/minefield/faces.ts';
import { createGrid, type Grid, middleOf } from '#shared/games/minefield/grid.ts';
import { Action, isChord, OFF_BOARD } from '#shared/games/minefield/moves.ts';
import { canAct } from '#shared/games/minefield/sweeper.ts';
import type { Minefield, View } from '#shared/games/minefield/types.ts';
import { isMotionReduced, settingOf } from '../../../settings.ts';
import type { Frame, Point, SceneHost } from '../../contract.ts';
import { canRestart } from '../hud/model.ts';
import { Cursor } from '../input/cursor.ts';
import { Mouse } from '../input/mouse.ts';
import type { Player } from '../input/player.ts';
import { type Cue, Touch } from '../input/touch.ts';
import { LEFT_CLICK_CHORDS } from '../preferences.ts';
import { Feedback, type Sight } from './feedback.ts';
import type { Sparks } from './sparks.ts';
import { type Dressing, pressedCells } from './texels.ts';
import { Viewport } from './viewport.ts';

/** With reduced motion, a warning is a steady tint instead of a flash. */
const STEADY_WARNING = 0.4;

/** Where the player meets the board: it takes every device's input, and says how the board should look. */
export class BoardController implements Player {
  readonly viewport = new Viewport();
  readonly cursor: Cursor;
  sight: Sight;
  cue: Cue | null = null;
  /** Null if this player may not see the board. */
  minesLeft: number | null = null;
  private readonly host: SceneHost;
  private readonly grid: Grid;
  private readonly feedback: Feedback;
  private readonly mouse: Mouse;
  private readonly touch: Touch;
  /** A chord is judged in the next frame, when the flag that led into it shows too. */
  private chorded: number | null = null;
  private isInControl = false;
  /** In control, and neither frozen nor finished. */
  private isPlayable = false;

  constructor(host: SceneHost, view: View, sparks: Sparks, signal: AbortSignal) {
    this.host = host;
    this.grid = createGrid(view);
    this.sight = { view, seat: -1, faces: null, now: 0 };
    this.feedback = new Feedback(this.grid, host.sound, (cell, burst) =>
      sparks.throwFrom(this.viewport.middleOf(cell), burst, this.viewport.cellSize),
    );
    this.cursor = new Cursor(host.surface, this, signal);
    this.cursor.cell = view.start ?? middleOf(view);
    this.mouse = new Mouse(host.surface, this, (cell) => this.cursor.followPointer(cell), signal);
    this.touch = new Touch(host.surface, this, signal);
  }

  update({ view, seat, now, isInControl, isOwnSeat }: Frame<Minefield>, nowMs: number): void {
    const before = this.sight;
    const sweeper = view.sweepers[seat];
    const rows = sweeper?.rows ?? null;
    const isSame = deepEqual(rows, before.view.sweepers[before.seat]?.rows ?? null);
    const faces = isSame ? before.faces : rows && fromRows(rows);
    this.sight = { view: copyPlain(view), seat, now, faces };
    if (!isSame) this.minesLeft = faces && view.mineCount - countFaces(faces, standsForMine);
    this.isInControl = isInControl;
    this.isPlayable = isInControl && sweeper !== undefined && view.endedAt === null && canAct(sweeper, now);
    this.feedback.compare(before, this.sight, nowMs);
    if (this.chorded !== null) this.feedback.judgeChord(this.chorded, faces ?? [], nowMs);
    this.chorded = null;
    if (!isOwnSeat && !isSame) this.viewport.bringIntoView(this.feedback.lastCell);
    this.cursor.update(nowMs);
    const cue = this.touch.update(nowMs);
    this.cue = this.isPlayable ? cue : null;
  }

  dress(faces: readonly number[], nowMs: number): Dressing {
    const { grid, mouse, cursor, feedback, isPlayable } = this;
    const { view } = this.sight;
    const pressed = [
      ...pressedCells(grid, faces, mouse.touching, settingOf(LEFT_CLICK_CHORDS) === 1),
      ...pressedCells(grid, faces, cursor.touching, true),
      ...pressedCells(grid, faces, this.touch.touching, true),
    ];
    const hover = mouse.touching.cell;
    const warnings = feedback.warnings.read(nowMs);
    return {
      start: view.startedAt === null ? view.start : null,
      pressed: isPlayable ? pressed : [],
      hover: isPlayable && hover !== null && isOpenable(faces[hover]) ? hover : null,
      cursor: cursor.isShown && view.endedAt === null ? cursor.cell : null,
      traces: feedback.traces.read(nowMs),
      warnings: isMotionReduced() ? warnings.map(([cell]) => [cell, STEADY_WARNING]) : warnings,
    };
  }

  cellAt(point: Point): number | null {
    return this.viewport.cellAt(this.viewport.fromCss(point));
  }

  act(action: number, cell: number | null): void {
    if (!this.isPlayable) return;
    this.host.act(action, cell ?? OFF_BOARD);
    if (isChord(action)) this.chorded = cell;
  }

  actOrChord(action: number, cell: number | null): void {
    this.act(cell !== null && isNumber(this.sight.faces?.[cell]) ? Action.Chord : action, cell);
  }

  pan(by: Point): void {
    this.viewport.pan(this.viewport.fromCss(by));
  }

  zoom(factor: number, about?: Point): void {
    this.viewport.zoom(factor, about && this.viewport.fromCss(about));
  }

  size(): Grid | null {
    return this.isInControl ? this.grid : null;
  }

  bringIntoView(cell: number): void {
    this.viewport.bringIntoView(cell);
  }

  newGame(): void {
    if (canRestart(this.host, this.sight.view)) this.host.restart();
  }
}
