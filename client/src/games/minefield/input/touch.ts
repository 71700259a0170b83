import { Action } from '#shared/games/minefield/moves.ts';
import { settingOf } from '../../../settings.ts';
import type { Point } from '../../contract.ts';
import { LONG_PRESS_MS, useFlagMode } from '../preferences.ts';
import { Fingers } from './fingers.ts';
import { type Player, pointOf, type Touching } from './player.ts';

const BUZZ_MS = 25;

/** A ring round a held cell, wide enough to show past the finger. It closes in, and at 1 the long press has acted. */
export interface Cue {
  cell: number;
  progress: number;
}

export class Touch {
  private readonly player: Player;
  private readonly fingers: Fingers;

  constructor(surface: HTMLElement, player: Player, signal: AbortSignal) {
    this.player = player;
    const act = (at: Point, isFlag: boolean) => {
      const cell = player.cellAt(at);
      if (cell === null || (!isFlag && player.isSureOf?.(at) === false)) return;
      player.actOrChord(isFlag ? Action.Flag : Action.Reveal, cell);
    };
    const fingers = new Fingers({
      tap: (at) => act(at, useFlagMode.getState()),
      longPress: (at) => {
        act(at, !useFlagMode.getState());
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
    const { resting, heldAt } = this.fingers;
    const at = resting?.at ?? heldAt;
    const cell = at && this.player.cellAt(at);
    return cell === null
      ? null
      : { cell, progress: resting ? (nowMs - resting.sinceMs) / settingOf(LONG_PRESS_MS) : 1 };
  }
}
