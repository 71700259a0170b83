import { Action } from '#shared/games/minefield/moves.ts';

export type MouseButton = 'left' | 'middle' | 'right';

/** What looks pressed under the pointer. */
export type Press = 'nothing' | 'cell' | 'block';

/** Turns presses and releases into actions, exactly as the Windows game does. */
export class MouseButtons {
  private readonly held = new Set<MouseButton>();
  /** Letting go of a left button that has chorded reveals nothing. */
  private hasChorded = false;
  private beganWithFlag = false;

  get press(): Press {
    const { held } = this;
    if (held.has('middle') || (held.has('left') && held.has('right'))) return 'block';
    return held.has('left') && !this.hasChorded ? 'cell' : 'nothing';
  }

  down(button: MouseButton): number | null {
    const isAlone = this.held.size === 0;
    this.held.add(button);
    if (!isAlone) return null;
    this.hasChorded = false;
    this.beganWithFlag = button === 'right';
    return button === 'right' ? Action.Flag : null;
  }

  up(button: MouseButton): number | null {
    if (!this.held.delete(button)) return null;
    if (button === 'middle' || this.held.has(button === 'left' ? 'right' : 'left')) {
      const action = this.beganWithFlag && !this.hasChorded ? Action.FlagAndChord : Action.Chord;
      this.hasChorded = true;
      return action;
    }
    return button === 'left' && !this.hasChorded ? Action.Reveal : null;
  }

  /** For when the window loses the mouse, and the releases will never come. */
  letGo(): void {
    this.held.clear();
  }
}
