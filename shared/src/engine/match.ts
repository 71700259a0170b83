import { hashPlain } from './hash.ts';
import { type Controls, type Input, idleControls, MAX_SEATS, type TimedInput } from './input.ts';
import { copyPlain } from './plain.ts';
import type { Body, GameTypes, Result, Rules, Setup, World } from './rules.ts';

/** All of a match that changes. With the setup, it is enough to carry on from. */
export interface Snapshot<State = unknown> {
  now: number;
  endedAt: number | null;
  controls: Controls[];
  state: State;
}

/** One playing of a game. The server, prediction, replays, bots and tests all run this same class. */
export class Match<T extends GameTypes = GameTypes> implements World<T> {
  readonly rules: Rules<T>;
  readonly stage: T['stage'];
  readonly state: T['state'];
  readonly controls: Controls[];
  now: number;
  endedAt: number | null;
  /** Set this to hear the rules' events. */
  emit: (event: T['event']) => void = () => {};

  /** Takes the snapshot over: pass a copy to keep it. */
  constructor(rules: Rules<T>, stage: T['stage'], snapshot: Snapshot<T['state']>) {
    this.rules = rules;
    this.stage = stage;
    this.state = snapshot.state;
    this.controls = snapshot.controls;
    this.now = snapshot.now;
    this.endedAt = snapshot.endedAt;
  }

  static start<T extends GameTypes>(rules: Rules<T>, setup: Setup<T['level']>, seed: string): Match<T> {
    const stage = rules.load(setup);
    const controls = Array.from({ length: MAX_SEATS }, idleControls);
    return new Match(rules, stage, { now: 0, endedAt: null, controls, state: rules.create(stage, seed) });
  }

  get isOver(): boolean {
    return this.endedAt !== null;
  }

  apply(seat: number, input: Input): void {
    const controls = this.controls[seat];
    if (!controls || this.isOver) return;
    if (input.kind === 'controls') {
      controls.held = input.held;
      controls.pressed |= input.pressed;
      controls.aim = input.aim;
      return;
    }
    if (input.kind === 'leave') controls.held = 0;
    this.rules.apply(this, seat, input);
    this.noticeEnd();
  }

  /** The clock runs on after the end, but the state stays as it was. */
  advanceTo(time: number): void {
    const { rules } = this;
    while (rules.clock === 'ticks' && this.now < time && !this.isOver) {
      rules.step(this, this.controls);
      for (const controls of this.controls) controls.pressed = 0;
      this.now++;
      this.noticeEnd();
    }
    this.now = Math.max(this.now, time);
  }

  /** Applies recorded inputs, each at its time, and runs on to `until`. */
  play(inputs: Iterable<TimedInput>, until: number): void {
    for (const { at, seat, input } of inputs) {
      this.advanceTo(at);
      this.apply(seat, input);
    }
    this.advanceTo(until);
  }

  /** Shares the live state: copy or encode it before the match goes on. */
  snapshot(): Snapshot<T['state']> {
    return { now: this.now, endedAt: this.endedAt, controls: this.controls, state: this.state };
  }

  fork(): Match<T> {
    return new Match(this.rules, this.stage, copyPlain(this.snapshot()));
  }

  hash(): number {
    return hashPlain([this.endedAt ?? this.now, this.controls, this.state]);
  }

  view(seat: number | null): T['view'] {
    return this.rules.view(this, seat);
  }

  bodies(): Body[] {
    return this.rules.clock === 'ticks' ? this.rules.bodies(this) : [];
  }

  result(): Result | null {
    return this.rules.result(this);
  }

  private noticeEnd(): void {
    if (this.result()) this.endedAt = this.now;
  }
}
