import type { Match } from '#shared/engine/match.ts';
import type { Contests, GameEvent, GameTypes, Prediction } from '#shared/engine/rules.ts';
import { seconds } from '#shared/engine/time.ts';

/** Longer than any prediction runs ahead of its confirmation, stalls included. */
const REMEMBERED_MS = 4000;
/** A hidden tab draws no frames, and must not play all that it missed on its return. */
const MOST_UNSHOWN = 200;
/** A wrong guess is forgotten once the server is this far past it, so that a second try gets a cue of its own. */
const GUESS_TICKS = seconds(0.25);

const nameOf = ({ type, key }: GameEvent) => `${type}:${key}`;

function contestsOf({ rules }: Match): Contests<GameTypes> | undefined {
  return rules.clock === 'ticks' ? rules.contests : undefined;
}

/**
 * Decides what a screen is shown of its prediction. Prediction runs each tick many times over, and this lets each event
 * through once. An event that the rules call contested gets through only when the server confirms it. Until then it is
 * a guess, and the view leaves its outcome out. With several seats, what is certain for any of them is shown to all.
 */
export class EventSieve {
  private readonly seat: number;
  private readonly seats: readonly number[];
  private readonly predictions = new WeakMap<Match, Prediction<GameTypes>>();
  private recent = new Set<string>();
  private older = new Set<string>();
  private turnedAt = 0;
  private unshown: GameEvent[] = [];
  /** By name, the tick at which each open guess was last predicted to happen. */
  private readonly guessedAt = new Map<string, number>();
  private readonly newGuesses: GameEvent[] = [];

  constructor(seats: readonly number[]) {
    this.seat = seats[0] ?? 0;
    this.seats = seats;
  }

  /** Takes an event that is confirmed, or that nobody else can undo. */
  readonly add = (event: GameEvent): void => {
    const name = nameOf(event);
    if (!this.hasShown(name)) this.unshown.push(event);
    this.recent.add(name);
    if (this.unshown.length <= MOST_UNSHOWN) return;
    this.unshown = [];
    this.forgetOlder();
  };

  /** A copy to predict with, of the confirmed match or of an earlier copy. Its events come here. */
  fork(match: Match): Match {
    const predicted = match.fork();
    const earlier = this.predictions.get(match);
    const contested = [...(earlier?.contested ?? [])];
    const prediction = { seat: this.seat, predicted, confirmed: earlier?.confirmed ?? match, contested };
    this.predictions.set(predicted, prediction);
    const asSeen = this.seats.map((seat) => ({ ...prediction, seat }));
    predicted.emit = (event) => {
      if (!asSeen.every((each) => contestsOf(match)?.isContested(each, event))) return this.add(event);
      contested.push(event);
      this.guess(event, predicted.now);
    };
    return predicted;
  }

  /** What to draw of a copy. This changes the copy, so it must not be run any further. */
  viewOf(predicted: Match): unknown {
    const prediction = this.predictions.get(predicted);
    if (prediction) contestsOf(predicted)?.withhold(prediction);
    return predicted.view(this.seat);
  }

  take(localMs: number, confirmedTick: number): { events: GameEvent[]; guesses: GameEvent[] } {
    if (localMs - this.turnedAt > REMEMBERED_MS) {
      this.turnedAt = localMs;
      this.forgetOlder();
    }
    for (const [name, tick] of this.guessedAt) if (confirmedTick > tick + GUESS_TICKS) this.guessedAt.delete(name);
    return { events: this.unshown.splice(0), guesses: this.newGuesses.splice(0) };
  }

  private guess(event: GameEvent, tick: number): void {
    const name = nameOf(event);
    if (!this.guessedAt.has(name) && !this.hasShown(name)) this.newGuesses.push(event);
    this.guessedAt.set(name, tick);
  }

  private hasShown(name: string): boolean {
    return this.recent.has(name) || this.older.has(name);
  }

  private forgetOlder(): void {
    this.older = this.recent;
    this.recent = new Set();
  }
}
