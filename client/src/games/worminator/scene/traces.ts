import type { WormEvent } from '#shared/games/worminator/events.ts';

/** Older ones have no effect on any drawing. */
const KEPT_SECONDS = 10;
/** A victim flashes at each hit, and nothing may flash more than three times a second. */
const FLASH_GAP_SECONDS = 1 / 3;

/** When each body last did or suffered each thing, for poses that outlast an event: a flash, a squash, a recoil. */
export class Traces {
  private readonly times = new Map<string, number>();

  note(events: readonly WormEvent[], seconds: number): void {
    for (const [key, time] of this.times) if (seconds - time > KEPT_SECONDS) this.times.delete(key);
    for (const event of events) {
      const body = 'seat' in event ? event.seat : 'id' in event ? event.id : 0;
      if (event.type !== 'hit' || this.since('hit', body, seconds) >= FLASH_GAP_SECONDS)
        this.times.set(event.type + body, seconds);
    }
  }

  /** In seconds, or infinity. An event of the whole level belongs to body 0. */
  since(type: WormEvent['type'], body: number, seconds: number): number {
    return seconds - (this.times.get(type + body) ?? -Infinity);
  }
}
