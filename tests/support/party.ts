import { PartyClient } from '#client/net/link/party-client.ts';
import type { PartyKnowledge } from '#client/net/link/party-knowledge.ts';
import { createOnlineSession } from '#client/net/sessions/online-session.ts';
import type { Moment, OnlineSession } from '#client/net/sessions/session.ts';
import type { Game } from '#shared/engine/game.ts';
import { type Controls, idleControls } from '#shared/engine/input.ts';
import { findById } from '#shared/engine/selection.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { Command, Wishes } from '#shared/protocol/commands.ts';
import type { Outcome } from '#shared/protocol/news.ts';
import type { Admission, Invite } from '#shared/protocol/parties-api.ts';
import type { Lobby } from '#shared/protocol/party-state.ts';
import type { Guest } from './arcade.ts';

const FRAME_MS = 1000 / 60;
/** It only catches hangs. */
const PATIENCE_MS = 150_000;

/** Looks every few milliseconds until `look` gives something, and answers with that. */
export async function until<Value>(look: () => Value | Promise<Value>): Promise<NonNullable<Exclude<Value, false>>> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; ) {
    const value = await look();
    if (value) return value as NonNullable<Exclude<Value, false>>;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`Gave up waiting for ${look}`);
}

export async function createParty(host: Guest, wishes: Partial<Wishes> & { cupLaps?: number } = {}): Promise<string> {
  return (await host.call<Invite>('POST', 'api/parties', wishes)).code;
}

interface JoinOptions {
  /** Where the socket goes: the arcade's address, or a proxy's. */
  url: string;
  games?: readonly Game[];
  /** It never takes a slow server for a dead link, so its socket ends only if the server ends it. */
  isPatient?: boolean;
  isBigScreen?: boolean;
}

/** A player without a browser: the page's own networking and prediction, over a real socket. */
export class TestPlayer {
  readonly id: string;
  readonly party: PartyClient;
  session: OnlineSession | null = null;
  /** What the next frame is told is down. Its presses count once. */
  controls: Controls = idleControls();
  /** The same for this screen's other seats, in turn. */
  sharersControls: Controls[] = [];
  /** The last frame's. */
  moment: Moment | null = null;
  /** Called after each frame that has something to draw. */
  onFrame: (moment: Moment, localMs: number) => void = () => {};
  private readonly games: readonly Game[];
  private frames: NodeJS.Timeout | undefined;

  private constructor(guest: Guest, code: string, { url, games = GAMES, isPatient, isBigScreen }: JoinOptions) {
    this.id = guest.player.id;
    this.games = games;
    const askForSeat = () =>
      guest.call<Admission>('POST', `api/parties/${code}/seats`, { isBigScreen }).catch(({ message }: Error) => {
        throw Object.assign(new Error(message.slice(4)), { status: Number.parseInt(message, 10) || 0 });
      });
    this.party = new PartyClient({
      baseUrl: url,
      headers: { cookie: guest.cookie },
      askForSeat,
      deadAfterMs: isPatient ? PATIENCE_MS : undefined,
    });
    this.party.store.subscribe(({ seating }, before) => {
      if (seating === before.seating) return;
      this.moment = null;
      this.session = seating && createOnlineSession(seating, this.game.rules, this.party.lineFor(seating));
      if (seating && this.session) this.party.follow(seating, this.session);
    });
  }

  static approach(guest: Guest, code: string, options: JoinOptions): TestPlayer {
    const player = new TestPlayer(guest, code, options);
    player.party.connect();
    return player;
  }

  /** Settles once it is in the party, or has been turned away. */
  static async join(guest: Guest, code: string, options: JoinOptions): Promise<TestPlayer> {
    const player = TestPlayer.approach(guest, code, options);
    await until(() => player.knows.lobby?.members[player.id] ?? player.knows.status.kind === 'closed');
    return player;
  }

  get knows(): PartyKnowledge {
    return this.party.knowledge;
  }

  get lobby(): Lobby {
    return this.knows.lobby as Lobby;
  }

  get game(): Game {
    return findById(this.games, this.knows.seating?.setup.game ?? '', 'game');
  }

  get hasStarted(): boolean {
    return this.session !== null && this.party.elapsedMs(performance.now()) >= 0;
  }

  send(command: Command): void {
    this.party.send(command);
  }

  act(action: number, value: number, seat?: number): void {
    this.session?.act({ kind: 'action', action, value }, seat);
  }

  /** Runs one frame, as the page's frame loop does. */
  drawFrame(): Moment | null {
    const localMs = performance.now();
    const { session, controls } = this;
    const isInControl = this.hasStarted && !this.knows.isMatchOver;
    this.controls = { ...controls, pressed: 0 };
    this.moment =
      session?.advance(localMs, isInControl ? [controls, ...this.sharersControls] : [], session.seat ?? 0) ?? null;
    this.sharersControls = this.sharersControls.map((each) => ({ ...each, pressed: 0 }));
    if (this.moment) this.onFrame(this.moment, localMs);
    return this.moment;
  }

  startFrames(): this {
    this.frames ??= setInterval(() => this.drawFrame(), FRAME_MS);
    return this;
  }

  /** As when its tab is hidden. */
  stopFrames(): void {
    clearInterval(this.frames);
    this.frames = undefined;
  }

  /** From here on the game's own bot has the controls, and sees only what the page would draw. */
  playAsBot(strength: 1 | 2 | 3 = 3): this {
    const bots = new WeakMap<OnlineSession, ReturnType<Game['createBot']>>();
    const watch = this.onFrame;
    this.onFrame = (moment, localMs) => {
      watch(moment, localMs);
      const { session } = this;
      if (!session || session.seat === null || !this.hasStarted) return;
      const bot = bots.get(session) ?? this.game.createBot({ seat: session.seat, strength, seed: this.id });
      bots.set(session, bot);
      const input = bot(() => moment.view, Math.floor(moment.now));
      if (input?.kind === 'controls') this.controls = input;
      else if (input) session.act(input);
    };
    return this.startFrames();
  }

  /** The results of the round that is on, once they are stored. */
  outcome(): Promise<Outcome> {
    return until(() => {
      const { outcome, seating } = this.knows;
      const isThisRound = this.lobby.phase === 'results' && outcome?.matches.some(({ id }) => id === seating?.matchId);
      return isThisRound && outcome?.matches.every(({ storage }) => storage !== 'saving') && outcome;
    });
  }

  /** As when its tab is closed. */
  close(): void {
    this.stopFrames();
    this.party.disconnect();
  }
}

/** Everyone gets ready and the host, who comes first, starts. It settles when the countdown is over. */
export async function startRound(...players: [TestPlayer, ...TestPlayer[]]): Promise<void> {
  const [host, ...others] = players;
  const before = host.knows.seating?.matchId;
  for (const player of others) player.send({ type: 'ready', isReady: true });
  host.send({ type: 'start' });
  await until(() => host.knows.seating?.matchId !== before && host.lobby.phase === 'playing');
  host.send({ type: 'skipCountdown' });
  await until(() => players.every((player) => player.hasStarted));
}
