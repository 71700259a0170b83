import jsonPatch from 'fast-json-patch';
import type { ActionInput } from '#shared/engine/input.ts';
import { copyPlain } from '#shared/engine/plain.ts';
import type { ActionRules } from '#shared/engine/rules.ts';
import type { Line, MatchNews, Moment, OnlineSession } from './session.ts';

const NO_POSITIONS = new Map<number, never>();

/** A game with secrets: this page has only its view, and guesses what its own actions will do to that. */
export class ViewSession implements OnlineSession {
  readonly seat: number | null;
  private readonly seats: readonly number[];
  private readonly rules: ActionRules;
  private readonly line: Line;
  private readonly waiting: { at: number; seat: number; input: ActionInput }[] = [];
  private taken = 0;
  private confirmed: unknown = null;
  /** Made again when it is next wanted. */
  private predicted: unknown = null;
  private now = 0;

  constructor(rules: ActionRules, seats: readonly number[], line: Line) {
    this.rules = rules;
    this.seat = seats[0] ?? null;
    this.seats = seats;
    this.line = line;
  }

  hear(news: MatchNews): void {
    if (news.type === 'view') this.confirmed = news.view;
    else if (news.type === 'viewPatch')
      this.confirmed = jsonPatch.applyPatch(copyPlain(this.confirmed), news.patch).newDocument;
    this.waiting.splice(0, news.taken - this.taken);
    this.taken = news.taken;
    this.predicted = null;
  }

  act(input: ActionInput, seat = this.seat ?? -1): void {
    const own = this.seats.indexOf(seat);
    if (own < 0 || this.confirmed === null) return;
    this.waiting.push({ at: this.now, seat, input });
    // The server stamps it on arrival.
    this.line.sendInputs([{ at: 0, seat: own, input }]);
    this.predicted = null;
  }

  advance(localMs: number): Moment | null {
    if (this.confirmed === null) return null;
    this.now = Math.max(this.now, Math.floor(this.line.elapsedMs(localMs)));
    this.predicted ??= this.predict();
    return { view: this.predicted, confirmedView: this.confirmed, events: [], positions: NO_POSITIONS, now: this.now };
  }

  private predict(): unknown {
    const view = copyPlain(this.confirmed);
    for (const { at, seat, input } of this.waiting) this.rules.predict(view, input, at, seat);
    return view;
  }
}
