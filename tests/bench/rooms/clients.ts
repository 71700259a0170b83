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

/** One for each millisecond of a frame, which is as finely as timers go. */
const PHASES = 16;
const framesByPhase = Array.from({ length: PHASES }, (): (() => void)[] => []);

const startedAt = performance.now();
for (const [phase, frames] of framesByPhase.entries()) {
  let dueAt = startedAt + (phase * MS_PER_TICK) / PHASES;
  (function run() {
    for (const frame of frames) frame();
    // After a stall it skips whole frames, as a browser does, and so keeps its phase.
    dueAt += MS_PER_TICK * Math.max(1, Math.floor((performance.now() - dueAt) / MS_PER_TICK));
    setTimeout(run, Math.max(0, dueAt - performance.now())).unref();
  })();
}

/** Each client keeps a phase of its own, as separate browsers would. */
export function everyFrame(frame: () => void): void {
  framesByPhase[Math.floor(Math.random() * PHASES)]?.push(frame);
}

export function serveSamples(sample: () => ClientSample): void {
  process.on('message', () => process.send?.(sample())).on('disconnect', () => process.exit());
  process.send?.('ready');
}
