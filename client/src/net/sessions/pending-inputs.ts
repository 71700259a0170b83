import { countDue, type StampedInput } from '#shared/engine/due-inputs.ts';
import { type ActionInput, type Controls, changesButtons } from '#shared/engine/input.ts';
import type { Match } from '#shared/engine/match.ts';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import { HEARTBEAT_MS } from '#shared/protocol/party-link.ts';
import { MOST_EARLINESS_MS } from '#shared/protocol/update.ts';
import type { Line, ScreenControls } from './session.ts';

interface PendingInput extends Required<StampedInput> {
  /** When it left. It is null while it is held. */
  sentAt: number | null;
  /** How long before the end of its tick the clock expected it to arrive. */
  expectedEarlyMs: number;
}

/** This screen's inputs that the server has not yet dealt with. */
export class PendingInputs {
  private readonly waiting: PendingInput[] = [];
  private readonly line: Line;
  private readonly seats: readonly number[];
  private taken = 0;
  private sentAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(line: Line, seats: readonly number[]) {
    this.line = line;
    this.seats = seats;
  }

  /**
   * A change of buttons leaves at once. Aim alone changes at most once a tick, and waits for as long as a server under
   * load has asked. It compares with what the server will have, so that a seat which was let go of wakes again.
   */
  steer(tick: number, controls: ScreenControls, confirmed: Match, localMs: number): void {
    const changes = this.seats.map((seat, own) => this.queueChange(tick, own, controls[own], confirmed.controls[seat]));
    const isHolding = controls.some((each) => each?.held);
    if (changes.includes('buttons')) this.send(localMs);
    else if (changes.includes('aim')) this.sendWithin(this.line.lead.holdMs, localMs);
    else if (isHolding && localMs - this.sentAt >= HEARTBEAT_MS) this.send(localMs);
  }

  act(tick: number, seat: number, input: ActionInput, localMs: number): void {
    const own = this.seats.indexOf(seat);
    if (own < 0) return;
    this.queue(tick, own, input);
    this.send(localMs);
  }

  /** The server has dealt with the next few, and says how long before the end of its tick each one came. */
  acknowledge(earlinessMs: readonly number[]): void {
    const taken = this.waiting.splice(0, earlinessMs.length);
    this.taken += earlinessMs.length;
    taken.forEach(({ sentAt, expectedEarlyMs }, index) => {
      const lateMs = expectedEarlyMs - (earlinessMs[index] ?? 0);
      if (sentAt !== null && this.line.elapsedMs(sentAt) >= 0) this.line.lead.learn(sentAt, lateMs);
    });
  }

  acknowledgeUpTo(total: number): void {
    this.waiting.splice(0, total - this.taken);
    this.taken = total;
  }

  /** Applies what the server will for the match's next tick. `applied` are in it already; it answers with the new count. */
  applyDue(match: Match, applied: number): number {
    const due = applied + countDue(this.waiting, match.now, applied);
    for (const { seat, input } of this.waiting.slice(applied, due)) match.apply(this.seats[seat] as number, input);
    return due;
  }

  /** Queues one seat's controls if they are news, and says what has changed. */
  private queueChange(tick: number, own: number, controls?: Controls, confirmed?: Controls): 'buttons' | 'aim' | null {
    const last = this.waiting.findLast(({ seat, input }) => seat === own && input.kind === 'controls');
    const known = (last?.input ?? confirmed) as Controls;
    const { held, pressed, aim } = controls ?? { held: 0, pressed: 0, aim: known.aim };
    const input = { kind: 'controls', held, pressed, aim } as const;
    const hasNewButtons = changesButtons(known, input);
    if (!hasNewButtons && (aim === known.aim || last?.at === tick)) return null;
    this.queue(tick, own, input);
    return hasNewButtons ? 'buttons' : 'aim';
  }

  private queue(at: number, seat: number, input: StampedInput['input']): void {
    this.waiting.push({ at, seat, input, sentAt: null, expectedEarlyMs: 0 });
  }

  /** It goes by a timer, because the next frame may come a good while later. */
  private sendWithin(waitMs: number, localMs: number): void {
    if (waitMs < MS_PER_TICK) this.send(localMs);
    else this.timer ??= setTimeout(() => this.send(localMs + waitMs), waitMs);
  }

  private send(localMs: number): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.sentAt = localMs;
    const unsent = this.waiting.filter(({ sentAt }) => sentAt === null);
    const arrivesAt = this.line.elapsedMs(localMs);
    for (const pending of unsent) {
      pending.sentAt = localMs;
      pending.expectedEarlyMs = Math.min((pending.at + 1) * MS_PER_TICK - arrivesAt, MOST_EARLINESS_MS);
    }
    this.line.sendInputs(unsent.map(({ at, seat, input }) => ({ at, seat, input })));
  }
}
