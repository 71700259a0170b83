import type { Bot, BotRequest, Game } from './game.ts';
import { hashPlain } from './hash.ts';
import { changesControls, type Input, type TimedInput } from './input.ts';
import { InputWriter, readInputs } from './input-codec.ts';
import { Match } from './match.ts';
import type { Recording } from './recording.ts';
import type { GameTypes, Setup } from './rules.ts';
import { type Clock, MS_PER_UNIT } from './time.ts';

/** How often a bot is asked for a move in a game without ticks. */
export const BOT_BEAT_MS = 50;
/** The time between a bot's moves, in each clock's own unit. */
const BOT_BEATS: Record<Clock, number> = { ticks: 1, milliseconds: BOT_BEAT_MS };
/** A minute of play takes some tens of milliseconds to run again. */
const RESUME_STRETCH_MS = 60_000;

/** The authority over one match: it lets the bots move, calls time, and records every input that counted. */
export class Referee<T extends GameTypes = GameTypes> {
  readonly match: Match<T>;
  readonly setup: Setup<T['level']>;
  /** Set this to hear each input as it counts. */
  onInput: (input: TimedInput) => void = () => {};
  private readonly game: Game<T>;
  private readonly seed: string;
  private readonly log = new InputWriter();
  private readonly bots = new Map<number, Bot<T['view']>>();

  constructor(game: Game<T>, setup: Setup<T['level']>, seed: string) {
    this.game = game;
    this.setup = setup;
    this.seed = seed;
    this.match = Match.start(game.rules, setup, seed);
    setup.seats.forEach(({ bot }, seat) => {
      if (bot !== 0) this.seatBot(seat, bot);
    });
  }

  /** Carries on from the end of a recording, as from a saved game. `rest` is awaited now and then on the way. */
  static async resume(game: Game, { setup, seed, inputs, length }: Recording, rest = async () => {}): Promise<Referee> {
    const referee = new Referee(game, setup, seed);
    const stretch = Math.round(RESUME_STRETCH_MS / MS_PER_UNIT[game.rules.clock]);
    let restAt = stretch;
    async function restBefore(time: number): Promise<void> {
      for (; restAt < time; restAt += stretch) {
        referee.match.advanceTo(restAt);
        await rest();
      }
    }
    for (const { at, seat, input } of readInputs(inputs)) {
      if (at > restAt) await restBefore(at);
      referee.match.advanceTo(at);
      referee.submit(seat, input);
    }
    await restBefore(length);
    referee.match.advanceTo(length);
    return referee;
  }

  seatBot(seat: number, strength: BotRequest['strength']): void {
    this.bots.set(seat, this.game.createBot({ seat, strength, seed: String(hashPlain(this.seed, ~seat)) }));
  }

  /** Counts the input now, unless it would change nothing. */
  submit(seat: number, input: Input): void {
    const { match } = this;
    const controls = match.controls[seat];
    if (!controls || match.isOver || (input.kind === 'controls' && !changesControls(controls, input))) return;
    if (input.kind === 'leave') this.bots.delete(seat);
    const timed = { at: match.now, seat, input };
    this.log.write(timed);
    this.onInput(timed);
    match.apply(seat, input);
  }

  /** Stops at the end of the match, if that comes first. */
  advanceTo(time: number): void {
    const { match } = this;
    const beat = BOT_BEATS[match.rules.clock];
    while (match.now < time && !match.isOver) {
      const sinceBeat = match.now % beat;
      if (sinceBeat === 0) this.moveBots();
      if (match.isOver) return;
      const deadline = Math.max(match.rules.deadline(match), match.now + 1);
      match.advanceTo(Math.min(time, deadline, match.now + beat - sinceBeat));
      if (match.now >= match.rules.deadline(match)) this.submit(0, { kind: 'timeOut' });
    }
  }

  recording(): Recording {
    const { setup, seed, match } = this;
    return { setup, seed, inputs: this.log.bytes(), length: match.endedAt ?? match.now };
  }

  private moveBots(): void {
    for (const [seat, bot] of this.bots) {
      const input = bot(() => this.match.view(seat), this.match.now);
      if (input) this.submit(seat, input);
    }
  }
}
