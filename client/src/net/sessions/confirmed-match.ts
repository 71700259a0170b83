import { Match, type Snapshot } from '#shared/engine/match.ts';
import type { GameEvent, TickRules } from '#shared/engine/rules.ts';
import { readUpdate, type Update } from '#shared/protocol/update.ts';
import type { Line } from './session.ts';

/** This page's copy of the server's match. It runs only the inputs that counted, and asks again if it ever differs. */
export class ConfirmedMatch {
  /** Null until a keyframe has come. */
  match: Match | null = null;
  /** How often it has disagreed with the server. */
  resyncs = 0;
  emit: (event: GameEvent) => void = () => {};
  private isInDoubt = false;
  private readonly rules: TickRules;
  private readonly stage: unknown;
  private readonly line: Line;

  constructor(rules: TickRules, stage: unknown, line: Line) {
    this.rules = rules;
    this.stage = stage;
    this.line = line;
  }

  restore(snapshot: Snapshot): Match {
    // As the socket decodes them, V8 keeps large objects as hash tables, and a tick takes nearly twice as long. Parsed
    // from JSON, they have the same layout as those that the rules make.
    this.match = new Match(this.rules, this.stage, JSON.parse(JSON.stringify(snapshot)));
    this.match.emit = (event) => this.emit(event);
    this.isInDoubt = false;
    return this.match;
  }

  /** Null if there is no match to apply it to. */
  apply(bytes: Uint8Array): Update | null {
    const { match } = this;
    if (!match) return null;
    try {
      const update = readUpdate(bytes, match);
      match.play(update.inputs, update.until);
      if (update.hash !== null && update.hash !== match.hash()) this.doubt();
      return update;
    } catch {
      // The server has just run the same inputs without a throw, so it is this copy that is broken.
      this.match = null;
      this.doubt();
      return null;
    }
  }

  private doubt(): void {
    if (this.isInDoubt) return;
    this.isInDoubt = true;
    this.resyncs++;
    this.line.askAgain();
  }
}
