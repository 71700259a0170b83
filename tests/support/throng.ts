import { setTimeout as sleep } from 'node:timers/promises';
import type { ConfirmedMatch } from '#client/net/confirmed-match.ts';
import { createRandom, oneIn, pick, randomBelow, randomBetween } from '#shared/engine/random.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import type { Guest } from './arcade.ts';
import { createParty, TestPlayer } from './party.ts';
import { signInGuest } from './server-process.ts';
import { Witness } from './witness.ts';

export const PARTY_SIZE = 4;
/** Far fewer than a page draws, so that one process can be a hundred players. */
const FRAME_MS = 150;
const CHURN_EVERY_MS = 1000;
/** The first six buttons move, jump and fire, or use a first item. */
const MASHED_BUTTONS = 2 ** 6;
const WISHES: Wishes[] = [{ game: 'minefield', levelId: 'easy' }, { game: 'mango' }, { game: 'worminator' }];

interface Member {
  guest: Guest;
  player: TestPlayer;
}

/** Parties of all three games whose players come and go. They sweep mines well, and mash the buttons elsewhere. */
export class Throng {
  readonly witness = new Witness();
  readonly tally = { parties: 0, turnedAway: 0, visits: 0, framesInPlay: 0, resyncs: 0 };
  private readonly arcade: { url: string };
  private readonly random = createRandom('crowd');
  private readonly players = new Set<TestPlayer>();
  private readonly counted = new WeakSet<ConfirmedMatch>();

  constructor(arcade: { url: string }) {
    this.arcade = arcade;
  }

  /** Each party lasts about `partyMs`, and then a new one takes its place. */
  async play(playerCount: number, forMs: number, partyMs: number): Promise<void> {
    const endsAt = Date.now() + forMs;
    const frames = setInterval(() => this.drawFrames(), FRAME_MS);
    const keepTable = async (table: number) => {
      await sleep(table * 200);
      while (Date.now() < endsAt) {
        const lastsMs = randomBetween(this.random, partyMs / 2, partyMs * 1.5);
        await this.holdParty(WISHES[table % WISHES.length] as Wishes, Math.min(Date.now() + lastsMs, endsAt));
      }
    };
    try {
      await Promise.all(Array.from({ length: playerCount / PARTY_SIZE }, (_, table) => keepTable(table)));
    } finally {
      clearInterval(frames);
      for (const player of this.players) player.close();
    }
  }

  private async holdParty(wishes: Wishes, endsAt: number): Promise<void> {
    const host = await this.newGuest();
    const code = await this.askForParty(host, wishes);
    const members = [await this.arrive(host, code)];
    this.tally.parties++;
    // A bot of the server's finishes a maze that mashers never would.
    if (wishes.game === 'mango') members[0]?.player.send({ type: 'addBot', strength: 3 });
    while (members.length < PARTY_SIZE) members.push(await this.arrive(await this.newGuest(), code));
    while (Date.now() < endsAt) {
      for (const { player } of members.filter(({ player }) => /lobby|results/.test(player.lobby.phase))) {
        player.send(player.lobby.hostId === player.id ? { type: 'start' } : { type: 'ready', isReady: true });
      }
      if (oneIn(this.random, 20)) await this.churn(pick(this.random, members), code);
      await sleep(CHURN_EVERY_MS);
    }
    for (const { player } of members) this.depart(player, oneIn(this.random, 2));
  }

  /** On a machine that is busy with something else, the arcade may be full, and asked too often. */
  private async askForParty(host: Guest, wishes: Wishes): Promise<string> {
    try {
      return await createParty(host, wishes);
    } catch (error) {
      if (!/^(503 The arcade is full|429)/.test((error as Error).message)) throw error;
      this.tally.turnedAway++;
      await sleep(5 * CHURN_EVERY_MS);
      return this.askForParty(host, wishes);
    }
  }

  /** The page is reloaded, or its player leaves and a stranger comes. */
  private async churn(member: Member, code: string): Promise<void> {
    const isForGood = oneIn(this.random, 2);
    this.depart(member.player, isForGood);
    Object.assign(member, await this.arrive(isForGood ? await this.newGuest() : member.guest, code));
  }

  private newGuest(): Promise<Guest> {
    return signInGuest(this.arcade, `Visitor ${randomBelow(this.random, 1e6)}`);
  }

  private async arrive(guest: Guest, code: string): Promise<Member> {
    const player = this.witness.watch(await TestPlayer.join(guest, code, this.arcade));
    if (player.lobby.game === 'minefield') player.playAsBot(2).stopFrames();
    this.players.add(player);
    this.tally.visits++;
    return { guest, player };
  }

  private depart(player: TestPlayer, saysGoodbye: boolean): void {
    if (saysGoodbye) player.send({ type: 'leave' });
    player.close();
    this.players.delete(player);
  }

  private drawFrames(): void {
    for (const player of this.players) {
      const held = randomBelow(this.random, MASHED_BUTTONS);
      player.controls = { held, pressed: held & ~player.controls.held, aim: randomBelow(this.random, 1024) };
      if (player.drawFrame() && player.hasStarted) this.tally.framesInPlay++;
      const { confirmed } = (player.session ?? {}) as { confirmed?: ConfirmedMatch };
      if (!confirmed?.resyncs || this.counted.has(confirmed)) continue;
      this.counted.add(confirmed);
      this.tally.resyncs++;
    }
  }
}
