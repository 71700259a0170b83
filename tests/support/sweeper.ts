import { onTestFinished } from 'vitest';
import { Face, fromRows } from '#shared/games/minefield/faces.ts';
import type { View } from '#shared/games/minefield/types.ts';
import type { MatchOutcome } from '#shared/protocol/news.ts';
import type { Guest } from './arcade.ts';
import { createParty, TestPlayer, until } from './party.ts';
import { signInGuest, through } from './server-process.ts';

const FRAME_MS = 15;
/** The bot is told that this much time has passed at each frame, so that it never stops to think. */
const BOT_FRAME_MS = 10_000;

/** Someone who wins small Minefield boards alone, each in about a second: the quickest way to a real score. */
export class Sweeper {
  readonly player: TestPlayer;
  readonly guest: Guest;
  /** Whether it starts the next board as soon as it sees a lobby or a saved result. */
  playsOn = false;
  /** Whether it keeps its hands off the board. */
  isIdle = false;
  private readonly frames = setInterval(() => this.drawFrame(), FRAME_MS);
  private bot: { matchId: string; move: ReturnType<TestPlayer['game']['createBot']>; now: number } | undefined;
  private askedAt = 0;

  private constructor(guest: Guest, player: TestPlayer) {
    this.guest = guest;
    this.player = player;
  }

  /** In a party of its own, until the test ends. `maker` is asked for the party. */
  static async arrive(arcade: { url: string }, name: string, maker = arcade): Promise<Sweeper> {
    const guest = await signInGuest(arcade, name);
    const code = await createParty(through(maker, guest), { game: 'minefield', mode: 'noguess', levelId: 'easy' });
    const sweeper = new Sweeper(guest, await TestPlayer.join(guest, code, { url: arcade.url, isPatient: true }));
    onTestFinished(() => sweeper.leave());
    return sweeper;
  }

  /** Settles with a board dealt and untouched. */
  async startBoard(): Promise<void> {
    const before = this.player.knows.seating?.matchId;
    Object.assign(this, { isIdle: true, playsOn: true });
    await until(() => this.player.knows.seating?.matchId !== before && this.player.hasStarted);
    this.playsOn = false;
  }

  /** Settles with the first word on the result. On a busy machine even a sound database can keep it waiting. */
  async win(): Promise<MatchOutcome> {
    await this.startBoard();
    this.isIdle = false;
    return (await this.player.outcome()).matches[0] as MatchOutcome;
  }

  /** The last result, if it has been saved. */
  get saved(): MatchOutcome | undefined {
    return this.player.knows.outcome?.matches.find(({ storage }) => storage === 'saved');
  }

  async winUntilSaved(): Promise<MatchOutcome> {
    await this.win();
    return until(() => this.saved);
  }

  leave(): void {
    clearInterval(this.frames);
    this.player.close();
  }

  private drawFrame(): void {
    const { player } = this;
    const { seating, lobby } = player.knows;
    const moment = player.drawFrame();
    if (Date.now() - this.askedAt > 10 * FRAME_MS) {
      this.askedAt = Date.now();
      const isDone = lobby?.phase === 'lobby' || (lobby?.phase === 'results' && this.saved);
      if (this.playsOn && isDone) this.askForBoard();
      else if (!player.hasStarted) player.send({ type: 'skipCountdown' });
    }
    if (!seating || !moment || !player.hasStarted || this.isIdle) return;
    // Ahead of the server there are cells whose numbers are not known yet, and the bot would guess.
    if (fromRows((moment.view as View).sweepers[0]?.rows ?? []).includes(Face.Pending)) return;
    const { matchId } = seating;
    if (this.bot?.matchId !== matchId) {
      this.bot = { matchId, move: player.game.createBot({ seat: 0, strength: 3, seed: matchId }), now: 0 };
    }
    this.bot.now += BOT_FRAME_MS;
    const input = this.bot.move(() => moment.view, this.bot.now);
    if (input?.kind === 'action') player.session?.act(input);
  }

  /** A party that has opened again remembers its game, but not its mode. */
  private askForBoard(): void {
    const { player } = this;
    if (player.lobby.mode === 'noguess') player.send({ type: 'start' });
    else player.send({ type: 'select', wishes: { game: 'minefield', mode: 'noguess', levelId: 'easy' } });
  }
}
