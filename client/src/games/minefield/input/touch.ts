import { Action } from '#shared/games/minefield/moves.ts';
import { settingOf } from '../../../settings.ts';
import type { Point } from '../../contract.ts';
import { LONG_PRESS_MS, useFlagMode } from '../preferences.ts';
import { Fingers } from './fingers.ts';
import { type Player, pointOf, type Touching } from './player.ts';

const BUZZ_MS = 25;
/** The ring stays lit this long after a long press has acted. */
const CUE_MS = 300;

/** A ring round a held cell, wide enough to show past the finger. It closes in, and at 1 the long press has acted. */
export interface Cue {
  cell: number;
  progress: number;
}

export class Touch {
  private readonly player: Player;
  private readonly fingers: Fingers;
  private lastLongPress: { cell: number | null; atMs: number } | null = null;

  constructor(surface: HTMLElement, player: Player, signal: AbortSignal) {
    this.player = player;
    const act = (at: Point, isFlag: boolean) => {
      const cell = player.cellAt(at);
      if (cell !== null) player.actOrChord(isFlag ? Action.Flag : Action.Reveal, cell);
    };
    const fingers = new Fingers({
      tap: (at) => act(at, useFlagMode.getState()),
      longPress: (at) => {
        act(at, !useFlagMode.getState());
        this.lastLongPress = { cell: player.cellAt(at), atMs: performance.now() };
        navigator.vibrate?.(BUZZ_MS);
      },
      pan: (by) => player.pan(by),
      zoom: (factor, about) => player.zoom(factor, about),
    });
    this.fingers = fingers;

    const listen = (type: `pointer${'down' | 'move' | 'up' | 'cancel'}`, handle: (event: PointerEvent) => void) =>
      surface.addEventListener(type, (event) => event.pointerType === 'mouse' || handle(event), { signal });
    listen('pointerdown', (event) => {
      event.preventDefault(); // Or the browser would follow the tap with mouse events.
      fingers.down(event.pointerId, pointOf(event), event.timeStamp);
    });
    listen('pointermove', (event) => fingers.move(event.pointerId, pointOf(event)));
    listen('pointerup', (event) => {
      fingers.wait(event.timeStamp, settingOf(LONG_PRESS_MS));
      fingers.up(event.pointerId);
    });
    listen('pointercancel', ({ pointerId }) => fingers.cancel(pointerId));
  }

  get touching(): Touching {
    const { resting } = this.fingers;
    return { cell: resting && this.player.cellAt(resting.at), press: resting ? 'cell' : 'nothing' };
  }

  /** Call it once a frame. */
  update(nowMs: number): Cue | null {
    this.fingers.wait(nowMs, settingOf(LONG_PRESS_MS));
    const { resting } = this.fingers;
    const last = this.lastLongPress;
    const { cell } = this.touching;
    if (resting && cell !== null) return { cell, progress: (nowMs - resting.sinceMs) / settingOf(LONG_PRESS_MS) };
    return last && last.cell !== null && nowMs - last.atMs < CUE_MS ? { cell: last.cell, progress: 1 } : null;
  }
}
