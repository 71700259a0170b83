// The server's feed and the players' predictions, joined by delayed queues on a clock that the caller moves.
import { InputLead } from '#client/net/link/input-lead.ts';
import { ConfirmedMatch } from '#client/net/sessions/confirmed-match.ts';
import { PredictedSession } from '#client/net/sessions/predicted-session.ts';
import type { Line, Moment } from '#client/net/sessions/session.ts';
import type { Link } from '#server/party/play/contract.ts';
import { RelayFeed } from '#server/party/play/relay-feed.ts';
import type { Game } from '#shared/engine/game.ts';
import { type Controls, idleControls } from '#shared/engine/input.ts';
import { writeInputs } from '#shared/engine/input-codec.ts';
import { createRandom, randomBelow } from '#shared/engine/random.ts';
import { Referee } from '#shared/engine/referee.ts';
import type { Setup, TickRules } from '#shared/engine/rules.ts';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import type { LineQuality } from './delaying-proxy.ts';

/** The clock moves in these parts of a tick, and each player's frames fall on one of them. */
const STEPS_PER_TICK = 8;

interface SimulatedPlayer {
  readonly session: PredictedSession;
  /** What the next frame is told is down. Its presses count once. */
  controls: Controls;
  onFrame(moment: Moment): void;
}

export class SimulatedParty {
  readonly referee: Referee;
  readonly players: SimulatedPlayer[];
  private readonly feed: RelayFeed;
  private readonly quality: LineQuality;
  private readonly random = createRandom('jitter');
  private readonly queues: { dueMs: number; deliver(): void }[][] = [];
  private steps = 0;

  /** Every seat of the setup is a person, on a line of this quality. */
  constructor(game: Game, setup: Setup, seed: string, quality: LineQuality) {
    this.referee = new Referee(game, setup, seed);
    this.feed = new RelayFeed(this.referee);
    this.quality = quality;
    this.players = setup.seats.map((_, seat) => this.seatPlayer(game.rules as TickRules, seat));
  }

  run(ticks: number): void {
    for (let left = ticks * STEPS_PER_TICK; left > 0; left--) {
      const phase = ++this.steps % STEPS_PER_TICK;
      for (const queue of this.queues) while (queue[0] && queue[0].dueMs <= this.nowMs) queue.shift()?.deliver();
      if (phase === 0) this.feed.advanceTo(this.steps / STEPS_PER_TICK);
      this.players.forEach((player, seat) => {
        if ((seat * 3 + 1) % STEPS_PER_TICK !== phase) return;
        const { controls } = player;
        player.controls = { ...controls, pressed: 0 };
        const moment = player.session.advance(this.nowMs, [controls]);
        if (moment) player.onFrame(moment);
      });
    }
  }

  private get nowMs(): number {
    return (this.steps / STEPS_PER_TICK) * MS_PER_TICK;
  }

  /** One direction of one line. As in TCP, nothing is lost or overtaken. */
  private openPipe(): (deliver: () => void) => void {
    const { roundTripMs, jitterMs } = this.quality;
    const queue: (typeof this.queues)[number] = [];
    this.queues.push(queue);
    return (deliver) => {
      const delayMs = roundTripMs / 2 + randomBelow(this.random, jitterMs + 1) - jitterMs / 2;
      queue.push({ dueMs: this.nowMs + delayMs, deliver });
    };
  }

  private seatPlayer(rules: TickRules, seat: number): SimulatedPlayer {
    const [up, down] = [this.openPipe(), this.openPipe()];
    const link: Link = {
      tell(news) {
        const copy = structuredClone(news);
        down(() => 'taken' in copy && session.hear(copy));
      },
      sendUpdate(bytes) {
        const copy = bytes.slice();
        down(() => session.hearUpdate(copy));
      },
      forward: (inputs) => down(() => session.hearForwarded(writeInputs(inputs))),
      dismiss() {},
      onInputs: null,
    };
    const follower = { link, seats: [seat] };
    const line: Line = {
      lead: new InputLead(),
      elapsedMs: (localMs) => localMs + this.quality.roundTripMs / 2,
      sendInputs: (inputs) => {
        const sent = inputs.map((input) => ({ ...input, seat: 0 }));
        up(() => this.feed.receive(follower, sent, this.nowMs / MS_PER_TICK));
      },
      askAgain() {
        throw new Error("A player's copy of the match differs from the server's.");
      },
    };
    const session = new PredictedSession(new ConfirmedMatch(rules, this.referee.match.stage, line), [seat], line);
    this.feed.follow(follower);
    return { session, controls: idleControls(), onFrame() {} };
  }
}
