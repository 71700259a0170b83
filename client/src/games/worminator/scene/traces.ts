import type { WormEvent } from '#shared/games/worminator/events.ts';

/** Older ones have no effect on any drawing. */
const KEPT_SECONDS = 10;
/** A victim flashes at each hit, and nothing may flash more than three times a second. */
const FLASH_GAP_SECONDS = 1 / 3;

/** When each body last did or suffered each thing, for poses that outlast an event: a flash, a squash, a recoil. */
export class Traces {
  private readonly times = new Map<WormEvent['type'], Map<number, number>>();

  note(events: readonly WormEvent[], seconds: number): void {
    for (const event of events) {
      const body = 'seat' in event ? event.seat : 'id' in event ? event.id : 0;
      if (event.type === 'hit' && this.since('hit', body, seconds) < FLASH_GAP_SECONDS) continue;
      const times = this.times.get(event.type) ?? new Map<number, number>();
      for (const [other, time] of times) if (seconds - time > KEPT_SECONDS) times.delete(other);
      this.times.set(event.type, times.set(body, seconds));
    }
  }

  /** In seconds, or infinity. An event of the whole level belongs to body 0. */
  since(type: WormEvent['type'], body: number, seconds: number): number {
    return seconds - (this.times.get(type)?.get(body) ?? -Infinity);
  }
}
