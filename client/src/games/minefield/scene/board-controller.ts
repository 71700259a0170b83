import { countFaces, isOpenable, standsForMine } from '#shared/games/minefield/faces.ts';
import { createGrid, type Grid, middleOf } from '#shared/games/minefield/grid.ts';
import { Action, isChord } from '#shared/games/minefield/moves.ts';
import type { Minefield, View } from '#shared/games/minefield/types.ts';
import { type Controller, WHOLE_SCREEN } from '../../../input/controller.ts';
import { isMotionReduced, settingOf } from '../../../settings.ts';
import type { Frame, LocalPlayer, Point, SceneHost } from '../../contract.ts';
import { canRestart } from '../hud/model.ts';
import { isInDoubt } from '../input/careful-taps.ts';
import { Cursor, type CursorOwner } from '../input/cursor.ts';
import { Mouse } from '../input/mouse.ts';
import { type Cue, Touch } from '../input/touch.ts';
import { CAREFUL_TAPS, CarefulTaps, LEFT_CLICK_CHORDS, usePointMode } from '../preferences.ts';
import { Feedback } from './feedback.ts';
import { Hand } from './hand.ts';
import { blankSight, type Sight, sightOf } from './sight.ts';
import type { Sparks } from './sparks.ts';
import { type Dressing, pressedCells } from './texels.ts';
import { Viewport } from './viewport.ts';

/** With reduced motion, a warning is a steady tint instead of a flash. */
const STEADY_WARNING = 0.4;

/** What is kept for each player at this screen. */
interface Station {
  hand: Hand;
  cursor: Cursor;
  listeners: AbortController;
}

/** Where the players at a screen meet the board: it takes every device's input, and says how the board should look. */
export class BoardController {
  readonly viewport = new Viewport();
  sight: Sight;
  cue: Cue | null = null;
  /** Null if this player may not see the board. */
  minesLeft: number | null = null;
  /** A cell that a doubtful tap has ringed, and that the next tap on it opens. */
  aimed: number | null = null;
  private readonly host: SceneHost;
  private readonly grid: Grid;
  private readonly feedback: Feedback;
  private readonly mouse: Mouse;
  private readonly touch: Touch;
  private readonly signal: AbortSignal;
  private readonly stations = new Map<Controller, Station>();
  /** For each cell, the badge of whoever opened or flagged it. */
  private badges: (number | undefined)[] | undefined;
  /** A chord is judged in the next frame, when the flag that led into it shows too. */
  private chorded: number | null = null;
  private isInControl = false;

  constructor(host: SceneHost, view: View, sparks: Sparks, signal: AbortSignal) {
    this.host = host;
    this.signal = signal;
    this.grid = createGrid(view);
    this.sight = blankSight(view);
    this.feedback = new Feedback(this.grid, host.sound, (cell, burst) =>
      sparks.throwFrom(this.viewport.middleOf(cell), burst, this.viewport.cellSize),
    );
    const player = this.playerAt(() => this.keyed);
    this.mouse = new Mouse(host.surface, player, (cell) => this.keyed?.cursor.followPointer(cell), signal);
    this.touch = new Touch(host.surface, player, signal);
  }

  /** The cell under the keyboard's or the pad's cursor, for someone who has the screen to themselves. */
  get loneCursor(): number | null {
    const [station, another] = this.stations.values();
    return !another && station?.cursor.isShown ? station.cursor.cell : null;
  }

  cursorOf({ controller }: LocalPlayer): number | null {
    return this.stations.get(controller)?.cursor.cell ?? null;
  }

  update(frame: Frame<Minefield>, nowMs: number): void {
    const before = this.sight;
    this.sight = sightOf(frame, before);
    const { view, faces, owners } = this.sight;
    this.isInControl = frame.isInControl;
    if (owners !== before.owners) this.badges = owners?.map((seat) => frame.occupants[seat]?.badge);
    if (faces !== before.faces) this.minesLeft = faces && view.mineCount - countFaces(faces, standsForMine);
    this.feedback.compare(before, this.sight, nowMs);
    if (this.chorded !== null) this.feedback.judgeChord(this.chorded, faces ?? [], nowMs);
    this.chorded = null;
    if (!frame.isOwnSeat && faces !== before.faces) this.viewport.bringIntoView(this.feedback.lastCell);
    this.updateStations(frame, nowMs);
    const cue = this.touch.update(nowMs);
    const isPlayable = this.canPlay(this.keyed);
    this.cue = isPlayable ? cue : null;
    if (this.aimed !== null && !(isPlayable && isOpenable(faces?.[this.aimed]))) this.aimed = null;
  }

  dress(faces: readonly number[], nowMs: number): Dressing {
    const { grid, mouse, feedback } = this;
    const { view } = this.sight;
    const isPlayable = this.canPlay(this.keyed);
    const byPointer = [
      ...pressedCells(grid, faces, mouse.touching, settingOf(LEFT_CLICK_CHORDS) === 1),
      ...pressedCells(grid, faces, this.touch.touching, true),
    ];
    const byCursor = [...this.stations.values()].flatMap((station) =>
      this.canPlay(station) ? pressedCells(grid, faces, station.cursor.touching, true) : [],
    );
    const hover = mouse.touching.cell;
    const warnings = feedback.warnings.read(nowMs);
    return {
      start: view.startedAt === null ? view.start : null,
      pressed: isPlayable ? [...byPointer, ...byCursor] : byCursor,
      hover: isPlayable && hover !== null && isOpenable(faces[hover]) ? hover : null,
      cursor: view.endedAt === null ? (this.aimed ?? this.loneCursor) : null,
      traces: feedback.traces.read(nowMs),
      warnings: isMotionReduced() ? warnings.map(([cell]) => [cell, STEADY_WARNING]) : warnings,
      badges: this.badges,
    };
  }

  /** Whoever has the keys has the mouse and the touch screen too. */
  private get keyed(): Station | undefined {
    return [...this.stations].find(([{ hasKeys }]) => hasKeys)?.[1];
  }

  private canPlay(station: Station | undefined): boolean {
    return this.isInControl && station?.hand.canMove === true;
  }

  private updateStations({ locals, seat: shownSeat }: Frame<Minefield>, nowMs: number): void {
    // A watcher has no cursor, but zooms with the same keys.
    const players = locals.length > 0 ? locals : [{ controller: WHOLE_SCREEN, seat: shownSeat }];
    for (const [controller, { listeners }] of this.stations) {
      if (players.some((player) => player.controller === controller)) continue;
      listeners.abort();
      this.stations.delete(controller);
    }
    for (const { controller, seat } of players) {
      const { hand, cursor } = this.stations.get(controller) ?? this.openStation(controller);
      hand.see(this.sight, seat, nowMs);
      cursor.update(nowMs);
      if (this.isInControl) hand.hover(cursor.cell);
    }
  }

  private openStation(controller: Controller): Station {
    const { host, sight } = this;
    const listeners = new AbortController();
    this.signal.addEventListener('abort', () => listeners.abort());
    const player = this.playerAt(() => station);
    const cursor = new Cursor(host.surface, player, listeners.signal, controller);
    cursor.cell = sight.view.start ?? middleOf(sight.view);
    const hand = new Hand((action, cell, seat) => host.act(action, cell, seat), cursor.cell);
    const station: Station = { hand, cursor, listeners };
    this.stations.set(controller, station);
    return station;
  }

  /** What a device does to the game, on behalf of whoever holds it at the time. */
  private playerAt(holder: () => Station | undefined): CursorOwner {
    const { viewport, host } = this;
    return {
      cellAt: (point) => viewport.cellAt(viewport.fromCss(point)),
      act: (action, cell) => this.act(holder(), action, cell),
      actOrChord: (action, cell) => this.act(holder(), holder()?.hand.meansChord(cell) ? Action.Chord : action, cell),
      point: (cell) => this.point(holder(), cell),
      isSureOf: (at) => this.takeAim(at),
      pan: (by) => viewport.pan(viewport.fromCss(by)),
      zoom: (factor, about) => viewport.zoom(factor, about && viewport.fromCss(about)),
      size: () => (this.isInControl ? viewport.board : null),
      bringIntoView: (cell) => viewport.bringIntoView(cell),
      newGame: () => canRestart(host, this.sight.view) && host.restart(),
    };
  }

  private act(station: Station | undefined, action: number, cell: number | null): void {
    if (station === this.keyed && usePointMode.getState() && this.point(station, cell)) return;
    if (!station || !this.canPlay(station)) return;
    station.cursor.cell = cell ?? station.cursor.cell;
    station.hand.act(action, cell);
    if (station === this.keyed) this.aimed = null;
    if (isChord(action)) this.chorded = cell;
  }

  private point(station: Station | undefined, cell: number | null): boolean {
    if (!this.isInControl || !station?.hand.canPoint) return false;
    station.cursor.cell = cell ?? station.cursor.cell;
    station.hand.point(cell);
    if (station === this.keyed) usePointMode.setState(false, true);
    return true;
  }

  /** Rings a covered cell instead of opening it, if the touch may have been meant for another. True if it may open. */
  private takeAim(at: Point): boolean {
    const { viewport, keyed } = this;
    const { view, faces } = this.sight;
    const cell = viewport.cellAt(viewport.fromCss(at));
    const isAtRisk = faces && cell !== null && isOpenable(faces[cell]) && view.startedAt !== null;
    if (!isAtRisk || !keyed || cell === this.aimed || usePointMode.getState()) return true;
    const care = settingOf(CAREFUL_TAPS);
    if (care === CarefulTaps.Never || (care === CarefulTaps.InDoubt && !isInDoubt(viewport, this.grid, faces, at)))
      return true;
    this.aimed = cell;
    keyed.cursor.cell = cell;
    return false;
  }
}
