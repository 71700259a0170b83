import { MS_PER_TICK } from '#shared/engine/time.ts';

export const PLAYERS_A_ROOM = 4;

/** What a process of clients is started with. */
export interface Order {
  url: string;
  game: string;
  levelId: string;
  rooms: number;
}

export interface ClientSample {
  /** Connected, and in a match that is not over. */
  playing: number;
  /** Summed over the rooms. */
  ticks: number;
  /** Summed over the clients. */
  updates: number;
  keyChanges: number;
}

export function readOrder(): Order {
  return JSON.parse(process.argv[2] ?? '');
}

/** Each client keeps a phase of its own, as separate browsers would. */
export function everyFrame(frame: () => void): void {
  let dueAt = performance.now() + Math.random() * MS_PER_TICK;
  const run = () => {
    frame();
    dueAt += MS_PER_TICK;
    setTimeout(run, Math.max(0, dueAt - performance.now()));
  };
  setTimeout(run, dueAt - performance.now());
}

export function serveSamples(sample: () => ClientSample): void {
  process.on('message', () => process.send?.(sample())).on('disconnect', () => process.exit());
  process.send?.('ready');
}
