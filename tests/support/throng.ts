import { setTimeout as sleep } from 'node:timers/promises';
import type { ConfirmedMatch } from '#client/net/sessions/confirmed-match.ts';
import { createRandom, oneIn, pick, randomBelow, randomBetween } from '#shared/engine/random.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import type { Guest } from './arcade.ts';
import { createParty, TestPlayer } from './party.ts';
import { signInGuest } from './server-process.ts';
import { Witness } from './witness.ts';

export const PARTY_SIZE = 4;
/** Far fewer than a page draws, so that one process can be a hundred players. */
const FRAME_MS = 150;
const STIR_EVERY_MS = 1000;
/** Seldom enough for all the parties together to stay under the limit for one address. */
const ASK_AGAIN_MS = 30_000;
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

  /**
   * Each party lasts about `partyMs`, and then a new one takes its place. On a slow machine it goes on past `forMs`,
   * until everyone has come and a match has begun.
   */
  async play(playerCount: number, forMs: number, partyMs: number): Promise<void> {
    const endsAt = Date.now() + forMs;
    const frames = setInterval(() => this.drawFrames(), FRAME_MS);
    const keepTable = async (table: number) => {
      await sleep(table * 200);
      const wishes = WISHES[table % WISHES.length] as Wishes;
      let members: Member[] = [];
      let replaceAt = 0;
      while (Date.now() < endsAt || members.length === 0 || this.tally.framesInPlay === 0) {
        if (Date.now() >= replaceAt) {
          const successors = await this.replaceParty(members, wishes);
          members = successors ?? members;
          replaceAt = Date.now() + (successors ? randomBetween(this.random, partyMs / 2, partyMs * 1.5) : ASK_AGAIN_MS);
        }
        await this.stir(members);
        await sleep(STIR_EVERY_MS);
      }
    };
    try {
      await Promise.all(Array.from({ length: playerCount / PARTY_SIZE }, (_, table) => keepTable(table)));
    } finally {
      clearInterval(frames);
      for (const player of this.players) player.close();
    }
  }

  /** Null if the arcade is full, as on a machine that is busy with something else. The old party then plays on. */
  private async replaceParty(leavers: Member[], wishes: Wishes): Promise<Member[] | null> {
    const host = await this.newGuest();
    const code = await createParty(host, wishes).catch((error: Error) => {
      if (!error.message.startsWith('503 The arcade is full')) throw error;
    });
    this.tally[code ? 'parties' : 'turnedAway']++;
    if (!code) return null;
    for (const { player } of leavers) this.depart(player, oneIn(this.random, 2));
    const members = [await this.arrive(host, code)];
    // A bot of the server's finishes a maze that mashers never would.
    if (wishes.game === 'mango') members[0]?.player.send({ type: 'addBot', strength: 3 });
    while (members.length < PARTY_SIZE) members.push(await this.arrive(await this.newGuest(), code));
    return members;
  }

  private async stir(members: Member[]): Promise<void> {
    for (const { player } of members.filter(({ player }) => /lobby|results/.test(player.lobby.phase))) {
      player.send(player.lobby.hostId === player.id ? { type: 'start' } : { type: 'ready', isReady: true });
    }
    if (members.length > 0 && oneIn(this.random, 20)) await this.churn(pick(this.random, members));
  }

  /** The page is reloaded, or its player leaves and a stranger comes. */
  private async churn(member: Member): Promise<void> {
    const { code } = member.player.lobby;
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
