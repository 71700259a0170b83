import { type ChildProcess, execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { readMetrics } from '../../support/server-process.ts';
import { type ClientSample, type Order, PLAYERS_A_ROOM } from './orders.ts';
import { startServer } from './servers.ts';

const MB = 2 ** 20;
/** IPv4, and TCP with timestamps, in packets of Ethernet's size. */
const PACKET = { headerBytes: 52, mostDataBytes: 1448 } as const;
const LEAST_PERCENT = { onTime: 99, playing: 95, clientPace: 95 } as const;

type ServerSample = Record<
  'seconds' | 'cpuMs' | 'down' | 'up' | 'ticks' | 'inputs' | 'lateTicks' | 'rss' | 'live',
  number
>;

export interface Trial extends Omit<Order, 'url'> {
  warmUpSeconds: number;
  seconds: number;
}

export type Figures = Awaited<ReturnType<typeof measure>>;

async function hear<Message>(child: ChildProcess): Promise<Message> {
  const stopped = new AbortController();
  const onExit = () => stopped.abort(new Error(`${child.spawnargs.join(' ')} stopped early.`));
  child.once('exit', onExit);
  const [message] = await once(child, 'message', stopped);
  child.off('exit', onExit);
  return message;
}

function ask<Answer>(child: ChildProcess, question: object | boolean = false): Promise<Answer> {
  child.send(question);
  return hear(child);
}

/** The kernel's counts for a server's open sockets. Packets without data are acknowledgements. */
async function countPackets(port: number) {
  const { stdout } = await promisify(execFile)('ss', ['-Htin', `sport = :${port}`], { maxBuffer: 16 * MB });
  const total = (name: string) =>
    [...stdout.matchAll(new RegExp(` ${name}:(\\d+)`, 'g'))].reduce((sum, [, count]) => sum + Number(count), 0);
  return { packetsDown: total('segs_out'), dataPacketsDown: total('data_segs_out'), packetsUp: total('segs_in') };
}

/** One server process and one process of clients. */
export async function measure({ warmUpSeconds, seconds, ...order }: Trial) {
  const { side, rooms } = order;
  const server = await startServer(side);
  const clients = fork(`tests/bench/rooms/${side === 'ours' ? 'our' : 'baseline'}-clients.ts`);
  async function sample() {
    const [ofServer, { ticks = 0, newCells = 0, ...ofClients }, packets] = await Promise.all([
      ask<ServerSample>(server.child),
      ask<ClientSample>(clients),
      countPackets(server.port),
    ]);
    return { ...ofServer, ...ofClients, ...packets, newCells, ticks: ofServer.ticks + ticks };
  }
  try {
    const [idle] = await Promise.all([ask<ServerSample>(server.child, true), hear(clients)]);
    await ask(clients, { ...order, url: server.url });
    await sleep(warmUpSeconds * 1000);
    const first = await sample();
    await sleep(seconds * 1000);
    const last = await sample();
    const metric = side === 'ours' && (await readMetrics(server.url));
    const collected = await ask<ServerSample>(server.child, true);

    const change = (field: keyof typeof last) => last[field] - first[field];
    const perClientSecond = (amount: number) => amount / (rooms * PLAYERS_A_ROOM * change('seconds'));
    // Simulated time, so that a server which falls behind does not look cheap.
    const roomSeconds = change('ticks') / TICKS_PER_SECOND;
    const ticksPerRoomSecond = change('ticks') / rooms / change('seconds');
    // Loopback carries in one packet what a real line would split.
    const splits = Math.floor(change('down') / change('dataPacketsDown') / PACKET.mostDataBytes);
    const packetsDown = change('packetsDown') + splits * change('dataPacketsDown');
    return {
      cpuMsPerRoomSecond: change('cpuMs') / roomSeconds,
      downBytesPerClientSecond: perClientSecond(change('down') + packetsDown * PACKET.headerBytes),
      upBytesPerClientSecond: perClientSecond(change('up') + change('packetsUp') * PACKET.headerBytes),
      keyChangesPerClientSecond: perClientSecond(change('keyChanges')),
      ticksPerRoomSecond,
      onTimePercent: 100 * (1 - change('lateTicks') / (change('seconds') * TICKS_PER_SECOND)),
      playingPercent: (100 * last.playing) / (rooms * PLAYERS_A_ROOM),
      clientPacePercent: (100 * perClientSecond(change('frames'))) / TICKS_PER_SECOND,
      rssMbPerRoom: (last.rss - idle.rss) / MB / rooms,
      liveMbPerRoom: (collected.live - idle.live) / MB / rooms,
      ...(metric
        ? {
            holdMs: 1000 * metric('tricade_input_hold_seconds'),
            load: metric('tricade_load'),
            newCellsPerPlayerSecond: perClientSecond(change('newCells')),
          }
        : { inputsPerClientSecond: perClientSecond(change('inputs')) }),
    };
  } finally {
    clients.kill('SIGKILL');
    await server.stop();
  }
}

/** Why a run does not count, or null if it does. */
export function faultOf(figures: Figures): string | null {
  const isSlow = figures.ticksPerRoomSecond < TICKS_PER_SECOND - 1.5;
  if (isSlow || figures.onTimePercent < LEAST_PERCENT.onTime) return 'the server fell behind';
  if (figures.clientPacePercent < LEAST_PERCENT.clientPace) return 'the clients fell behind';
  return figures.playingPercent < LEAST_PERCENT.playing ? 'players dropped out' : null;
}
