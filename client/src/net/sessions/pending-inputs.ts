import { countDue, type StampedInput } from '#shared/engine/due-inputs.ts';
import { type ActionInput, type Controls, type ControlsInput, changesControls } from '#shared/engine/input.ts';
import type { Match } from '#shared/engine/match.ts';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import { HEARTBEAT_MS, TICKS_PER_PULSE } from '#shared/protocol/party-link.ts';
import type { Line } from './session.ts';

/** A message that is this late finds the server awake for a pulse, and is read with all the others as that ends. */
const INTO_PULSE_TICKS = 0.07;

/** Just after the last tick that shares a pulse with this one. A round's clock starts on a pulse. */
const sendingTime = (tick: number) => tick - (tick % TICKS_PER_PULSE) + TICKS_PER_PULSE + INTO_PULSE_TICKS;

/** This player's inputs that the server has not yet dealt with. */
export class PendingInputs {
  private readonly waiting: StampedInput[] = [];
  private readonly line: Line;
  private readonly seat: number;
  private unsent = 0;
  private taken = 0;
  private sentAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(line: Line, seat: number) {
    this.line = line;
    this.seat = seat;
  }

  /** `now` is in ticks, with a fraction. It compares with what the server will have, so that a stilled seat wakes again. */
  steer(now: number, controls: Controls | null, confirmed: Match, localMs: number): void {
    const last = this.waiting.findLast(({ input }) => input.kind === 'controls')?.input as Controls | undefined;
    const known = last ?? (confirmed.controls[this.seat] as Controls);
    const { held, pressed, aim } = controls ?? { held: 0, pressed: 0, aim: known.aim };
    const next = { kind: 'controls', held, pressed, aim } as const;
    if (changesControls(known, next)) this.queue(Math.floor(now), next);

    // A message costs the server more than a tick does, and nothing counts there before its pulse. So all that one
    // pulse will run goes together. The client's lead still gets it there nearly a pulse early.
    const firstUnsent = this.waiting[this.waiting.length - this.unsent];
    const needsHeartbeat = held !== 0 && localMs - this.sentAt >= HEARTBEAT_MS;
    if (firstUnsent || needsHeartbeat) this.sendAfter(sendingTime(firstUnsent?.at ?? Math.floor(now)) - now, localMs);
  }

  act(tick: number, input: ActionInput): void {
    this.waiting.push({ at: tick, input });
    this.unsent++;
    this.send(this.sentAt);
  }

  acknowledge(count: number): void {
    this.waiting.splice(0, count);
    this.taken += count;
  }

  acknowledgeUpTo(total: number): void {
    this.acknowledge(total - this.taken);
  }

  /** Runs one tick as the server will. `applied` inputs are in the match already; it answers with the new count. */
  step(match: Match, applied: number): number {
    const due = applied + countDue(this.waiting, match.now, applied);
    for (const { input } of this.waiting.slice(applied, due)) match.apply(this.seat, input);
    match.advanceTo(match.now + 1);
    return due;
  }

  /** A screen may draw several frames in a tick. A mere turn then joins the unsent input for that tick. */
  private queue(tick: number, input: ControlsInput): void {
    const last = this.unsent > 0 ? this.waiting.at(-1) : undefined;
    if (last?.at === tick && last.input.kind === 'controls' && last.input.held === input.held && input.pressed === 0) {
      last.input.aim = input.aim;
    } else {
      this.waiting.push({ at: tick, input });
      this.unsent++;
    }
  }

  /** By a timer, because the next frame may come a good while later. */
  private sendAfter(ticks: number, localMs: number): void {
    const waitMs = Math.ceil(ticks * MS_PER_TICK);
    if (waitMs <= 0) this.send(localMs);
    else this.timer ??= setTimeout(() => this.send(localMs + waitMs), waitMs);
  }

  private send(localMs: number): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.sentAt = localMs;
    this.line.sendInputs(this.waiting.slice(this.waiting.length - this.unsent));
    this.unsent = 0;
  }
}
