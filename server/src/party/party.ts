import type { StampedInput } from '#shared/engine/due-inputs.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { modeOf } from '#shared/engine/selection.ts';
import type { CustomLevel } from '#shared/engine/workshop.ts';
import type { Player } from '#shared/protocol/api.ts';
import { type Command, isForHost, type Wishes } from '#shared/protocol/commands.ts';
import type { OfferReceipt } from '#shared/protocol/levels.ts';
import type { OpenParty } from '#shared/protocol/parties-api.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import { PartyState } from '#shared/protocol/party-state.ts';
import type { PartyRecord } from '../store/parties.ts';
import { Chat } from './chat.ts';
import type { Handler, PartyParts } from './command-table.ts';
import { Door } from './door.ts';
import { HOST_COMMANDS } from './host-commands.ts';
import { isBot, isPlayer, type Link, type Member } from './member.ts';
import { MEMBER_COMMANDS } from './member-commands.ts';
import { Programme } from './programme.ts';
import { WAIT_MS } from './ready-check.ts';
import { Roster } from './roster.ts';
import { Rounds } from './rounds.ts';
import type { PartyServices } from './services.ts';

/** Silence and kept places are looked at this often, which is less work than every pulse. */
const TIDY_EVERY_MS = 250;
/** An empty room waits this long for its first visitor. The link lasts far longer, and opens a new room. */
const EMPTY_ROOM_KEPT_MS = 20_000;
const QUICK_PLAY_BOTS = { rivals: [1, 2, 1], teammates: [2] } as const;
const HANDLERS = { ...MEMBER_COMMANDS, ...HOST_COMMANDS };

/** How a party's room starts out. */
export interface Opening {
  record: PartyRecord;
  wishes?: Wishes;
  /** A level that is not built in, for the wishes to name. */
  custom?: CustomLevel;
  cupLaps?: number;
  /** It is listed, gets bots, and starts by itself. */
  isQuickPlay?: boolean;
}

/** A group of people and their evening. It knows no socket and no timer: `PartyRoom` gives it both. */
export class Party implements PartyParts {
  readonly state: PartyState;
  readonly roster: Roster;
  readonly door: Door;
  readonly programme: Programme;
  readonly rounds: Rounds;
  readonly chat = new Chat();
  readonly services: PartyServices;
  private readonly openedAt: number;
  private readonly isQuickPlay: boolean;
  private tidiedAt = 0;

  constructor({ record, wishes, custom, cupLaps = 0, isQuickPlay = false }: Opening, services: PartyServices) {
    const { code, hostId, isLocked } = record;
    this.services = services;
    this.openedAt = services.now();
    this.isQuickPlay = isQuickPlay;
    this.state = new PartyState({ code, hostId, isLocked, cupLaps, isPublic: isQuickPlay });
    this.roster = new Roster(this.state, this.openedAt);
    this.door = new Door(record, this.state, this.roster, services);
    this.programme = new Programme(this.state, services.games, wishes ?? { game: record.game }, custom);
    this.rounds = new Rounds(this.state, this.roster, this.programme, services);
    this.roster.onChange = () => this.contain(() => this.rounds.round?.sync(this.roster.all));
  }

  get isDeserted(): boolean {
    return this.services.now() - this.openedAt > EMPTY_ROOM_KEPT_MS && this.roster.isEmpty;
  }

  /** Null unless strangers are welcome and there is someone to play with. */
  get listing(): OpenParty | null {
    const { code, game, mode, hostId, isPublic, isLocked } = this.state;
    const host = this.roster.find(hostId);
    if (!isPublic || isLocked || !host?.link) return null;
    const players = this.roster.people.filter(isPlayer).length;
    return { code, game, mode, hostName: host.shown.name, players, isPlaying: !this.rounds.isBetweenRounds };
  }

  /** Null if they were turned away. */
  connect(player: Pick<Player, 'id' | 'name'>, link: Link): Member | null {
    const refusal = this.door.refusalFor(player.id);
    if (refusal) {
      link.dismiss(Dismissal.Refused, refusal);
      return null;
    }
    // Also when everyone left while this player was on their way.
    const isFirstHere = this.roster.isEmpty;
    const member = this.roster.connect(player, link, this.services.now());
    link.tell({ type: 'chat', messages: this.chat.history, isHistory: true });
    this.rounds.greet(member);
    if (this.isQuickPlay && isFirstHere && this.state.isPublic) this.startQuickly();
    return member;
  }

  disconnect(member: Member, link: Link): void {
    if (member.link === link && this.roster.find(member.id) === member) this.roster.disconnect(member);
  }

  receive(member: Member, inputs: readonly StampedInput[]): void {
    const now = this.services.now();
    member.heardAt = now;
    member.steeredAt = now;
    this.contain(() => this.rounds.round?.receive(member, inputs, now));
  }

  async obey(member: Member, command: Command): Promise<void> {
    member.heardAt = this.services.now();
    try {
      if (isForHost(command) && member.id !== this.state.hostId) throw new Refusal('Only the host can do that.');
      await (HANDLERS[command.type] as Handler<Command>)(this, member, command);
    } catch (error) {
      if (error instanceof Refusal) member.link?.tell({ type: 'notice', text: error.message });
      else this.rounds.fail(error);
    }
  }

  /** The host's level is played next, unless a round is on. Null if this player cannot bring one here. */
  offer(player: Pick<Player, 'id' | 'name'>, custom: CustomLevel): Pick<OfferReceipt, 'isPicked' | 'isPresent'> | null {
    const isHost = player.id === this.state.hostId;
    if (this.door.refusalFor(player.id) || (this.state.isPublic && !isHost)) return null;
    this.programme.shelve(custom);
    const isPicked = isHost && this.rounds.isBetweenRounds;
    if (isPicked) {
      this.rounds.toLobby();
      this.programme.pick(custom);
    } else {
      this.roster.tellAll({
        type: 'notice',
        text: `${player.name} has brought a level. The host can pick it in the lobby.`,
      });
    }
    return { isPicked, isPresent: Boolean(this.roster.find(player.id)?.link) };
  }

  pulse(): void {
    const now = this.services.now();
    if (now - this.tidiedAt >= TIDY_EVERY_MS) {
      this.tidiedAt = now;
      this.roster.tidy(now);
      this.door.rememberHostAndGame();
    }
    this.contain(() => this.rounds.pulse(now));
  }

  /** Sends everyone away, and settles once every result is safe. */
  async close(dismissal: Dismissal, reason: string): Promise<void> {
    const saved = this.rounds.close();
    for (const { link } of this.roster.people) link?.dismiss(dismissal, reason);
    await saved;
  }

  private startQuickly(): void {
    const { isCooperative } = modeOf(this.programme.game, this.programme.selection);
    const bots = QUICK_PLAY_BOTS[isCooperative ? 'teammates' : 'rivals'];
    for (const strength of bots.slice(this.roster.all.filter(isBot).length)) this.roster.addBot(strength);
    this.rounds.readyCheck.startWithin(WAIT_MS.quick, this.services.now());
  }

  /** A fault in a game costs this party its round, and nobody anything else. */
  private contain(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.rounds.fail(error);
    }
  }
}
