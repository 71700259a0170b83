import { PULSE_MS } from '#shared/protocol/party-link.ts';

/** Quick at first, to set the clock. */
const PING = { everyMs: 1000, atFirstMs: 100, firstCount: 6 } as const;
/**
 * All clients aim their pings at the same few moments, so the server wakes once for many. Those moments fall between
 * two pulses, when it is free to note the true time of arrival.
 */
const BEAT = { everyMs: 10 * PULSE_MS, firstAtMs: 0.6 * PULSE_MS } as const;
/** A ping that is this early still counts as on its beat. */
const EARLY_MS = 10;

/** How long until the next one. `arrivesAt` is when the last of `count` gets there, on the server's clock. */
export function waitAfterPing(count: number, arrivesAt: number): number {
  if (count < PING.firstCount) return PING.atFirstMs;
  const pastBeatMs = ((arrivesAt - BEAT.firstAtMs + EARLY_MS) % BEAT.everyMs) - EARLY_MS;
  return PING.everyMs - pastBeatMs;
}
