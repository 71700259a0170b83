import type { GameEvent } from '#shared/engine/rules.ts';

/** Longer than any prediction runs ahead of its confirmation, stalls included. */
const REMEMBERED_MS = 4000;
/** A hidden tab draws no frames, and must not play all that it missed on its return. */
const MOST_UNSHOWN = 200;

/** Prediction runs each tick many times over. This lets each event through once. */
export class EventSieve {
  private recent = new Set<string>();
  private older = new Set<string>();
  private turnedAt = 0;
  private unshown: GameEvent[] = [];

  readonly add = (event: GameEvent): void => {
    const name = `${event.type}:${event.key}`;
    const isNew = !this.recent.has(name) && !this.older.has(name);
    this.recent.add(name);
    if (isNew) this.unshown.push(event);
    if (this.unshown.length <= MOST_UNSHOWN) return;
    this.unshown = [];
    this.forgetOlder();
  };

  take(localMs: number): GameEvent[] {
    if (localMs - this.turnedAt > REMEMBERED_MS) {
      this.turnedAt = localMs;
      this.forgetOlder();
    }
    return this.unshown.splice(0);
  }

  private forgetOlder(): void {
    this.older = this.recent;
    this.recent = new Set();
  }
}
