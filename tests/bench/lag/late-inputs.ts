// The lead that each kind of line gets, and how many changes of buttons count for a later tick than their player saw.
import { setTimeout as sleep } from 'node:timers/promises';
import { readInputs } from '#shared/engine/input-codec.ts';
import { decodeReplay } from '#shared/engine/replay.ts';
import type { LineQuality } from '../../support/delaying-proxy.ts';
import type { ServerProcess } from '../../support/server-process.ts';
import { quantile } from '../rooms/figures.ts';
import { gather } from './gather.ts';
import { buttonsFor, numberIn, runFrames } from './numbered-changes.ts';

const LINES: Record<string, LineQuality> = {
  good: { roundTripMs: 40, jitterMs: 4 },
  jitter: { roundTripMs: 150, jitterMs: 100 },
  stalls: { roundTripMs: 150, jitterMs: 0, stall: { everyMs: 3000, forMs: 250 } },
};
const PLAYERS = 4;
const PLAY_MS = 42_000;
const DRAIN_MS = 600;

async function tryLine(server: ServerProcess, line: LineQuality) {
  const { players, close } = await gather(server, 'worminator', PLAYERS, line);
  const leadsMs: number[] = [];
  /** By seat and number. */
  const meantTicks = new Map<string, number>();
  const stops = players.map((player) =>
    runFrames((number, isNew) => {
      player.controls.held = buttonsFor(number);
      const moment = player.drawFrame();
      if (!isNew || !moment) return;
      meantTicks.set(`${player.session?.seat} ${number}`, Math.floor(moment.now));
      leadsMs.push(player.party.clock.lead.msAt(performance.now()));
    }),
  );
  await sleep(PLAY_MS);
  for (const stop of stops) stop();
  await sleep(DRAIN_MS);
  const file = await players[0]?.party.fetchReplay();
  await close();

  const onTime = [...readInputs(decodeReplay(file as Uint8Array).inputs)].filter(
    ({ at, seat, input }) => input.kind === 'controls' && meantTicks.get(`${seat} ${numberIn(input.held)}`) === at,
  );
  const changes = meantTicks.size;
  return { leadMs: quantile(leadsMs, 0.5), latePercent: (100 * (changes - onTime.length)) / changes, changes };
}

export async function measureLateInputs(server: ServerProcess): Promise<object> {
  const trials = Object.entries(LINES).map(async ([name, line]) => [name, await tryLine(server, line)]);
  return Object.fromEntries(await Promise.all(trials));
}
