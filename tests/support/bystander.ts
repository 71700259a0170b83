import { onTestFinished } from 'vitest';
import { confirmedOf } from './line-trial.ts';
import { createParty, startRound, TestPlayer, until } from './party.ts';
import { signInGuest, through } from './server-process.ts';

/** Someone in a ticking match of their own, who should notice nothing of whatever else goes on. */
export class Bystander {
  readonly player: TestPlayer;
  private readonly matchId: string | undefined;
  private since = { ms: 0, tick: 0 };
  private heard = { count: 0, lastMs: 0, lastTick: 0, longestGapMs: 0 };

  private constructor(player: TestPlayer) {
    this.player = player;
    this.matchId = player.knows.seating?.matchId;
    const confirmed = confirmedOf(player);
    const apply = confirmed.apply.bind(confirmed);
    confirmed.apply = (bytes) => {
      const update = apply(bytes);
      const { count, lastMs, longestGapMs } = this.heard;
      const now = performance.now();
      const gapMs = Math.max(longestGapMs, count > 0 ? now - lastMs : 0);
      this.heard = { count: count + 1, lastMs: now, lastTick: confirmed.match?.now ?? 0, longestGapMs: gapMs };
      if (count === 0) this.since = { ms: now, tick: this.heard.lastTick };
      return update;
    };
  }

  /** It stays until the test ends. */
  static async arrive(...where: Parameters<typeof Bystander.join>): Promise<Bystander> {
    const bystander = await Bystander.join(...where);
    onTestFinished(() => bystander.player.close());
    return bystander;
  }

  /** Settles once its match is under way. `maker` is asked for the party. */
  static async join(arcade: { url: string }, maker = arcade): Promise<Bystander> {
    const guest = await signInGuest(arcade, 'Bystander');
    const code = await createParty(through(maker, guest), { game: 'worminator' });
    const player = await TestPlayer.join(guest, code, { url: arcade.url, isPatient: true });
    await startRound(player);
    const bystander = new Bystander(player);
    await bystander.playsOn();
    return bystander;
  }

  startCounting(): void {
    this.heard = { ...this.heard, count: 0, longestGapMs: 0 };
  }

  /** Since it arrived, or started counting. */
  get figures() {
    const { count, lastMs, lastTick, longestGapMs } = this.heard;
    const perSecond = (amount: number) => Math.round((10_000 * amount) / (lastMs - this.since.ms)) / 10;
    const ticksPerSecond = perSecond(lastTick - this.since.tick);
    return { ticksPerSecond, updatesPerSecond: perSecond(count - 1), longestGapMs: Math.round(longestGapMs) };
  }

  /** Settles once ten more updates have come down the socket that it has had from the start. */
  async playsOn(): Promise<void> {
    const { count } = this.heard;
    const { player } = this;
    const { session } = player;
    await until(() => {
      if (player.session !== session || player.knows.seating?.matchId !== this.matchId) {
        throw new Error("The bystander's match was interrupted.");
      }
      return this.heard.count >= count + 10;
    });
  }
}
