import type { BotRequest } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import type { Player } from '#shared/protocol/api.ts';
import { MAX_PLAYERS, MAX_WATCHERS } from '#shared/protocol/limits.ts';
import type { News } from '#shared/protocol/news.ts';
import { BOT_NAMES, Dismissal, SEAT_KEPT_MS } from '#shared/protocol/party-link.ts';
import { MemberState, type PartyState } from '#shared/protocol/party-state.ts';
import { isBot, isPlayer, type Link, type Member } from './member.ts';

/** A client pings once a second, so this is a missed ping and a stall. */
const AWAY_AFTER_MS = 2500;
/** Long enough for a host to reload the page. */
const HOST_KEPT_MS = 10_000;

/** Who is in a party, in which role, and which of them is host. */
export class Roster {
  /** Set this to hear when someone comes, goes, connects or changes role. */
  onChange: () => void = () => {};
  private readonly members = new Map<string, Member>();
  private readonly state: PartyState;
  private readonly openedAt: number;
  private botsAdded = 0;

  constructor(state: PartyState, now: number) {
    this.state = state;
    this.openedAt = now;
  }

  /** In order of arrival. */
  get all(): Member[] {
    return [...this.members.values()];
  }

  get people(): Member[] {
    return this.all.filter((member) => !isBot(member));
  }

  get players(): Member[] {
    return this.all.filter(isPlayer);
  }

  /** Of people. */
  get isEmpty(): boolean {
    return this.all.every(isBot);
  }

  /** Whether a newcomer would find no place at all. */
  get isFull(): boolean {
    const peoplePlaying = this.people.filter(isPlayer).length;
    return peoplePlaying >= MAX_PLAYERS && this.watchers().filter(({ link }) => link).length >= MAX_WATCHERS;
  }

  find(id: string): Member | undefined {
    return this.members.get(id);
  }

  tellAll(news: News): void {
    for (const { link } of this.members.values()) link?.tell(news);
  }

  /** A second link for one player takes over from the first. */
  connect({ id, name }: Pick<Player, 'id' | 'name'>, link: Link, now: number): Member {
    const member = this.members.get(id) ?? this.admit(id);
    const replaced = member.link;
    Object.assign(member, { link, heardAt: now });
    member.shown.assign({ name, isAway: false });
    replaced?.dismiss(Dismissal.Replaced, 'You have opened this party in another tab.');
    this.onChange();
    return member;
  }

  disconnect(member: Member): void {
    member.link = null;
    member.shown.assign({ isAway: true, isReady: false, vote: '' });
    this.onChange();
  }

  addBot(strength: BotRequest['strength']): void {
    if (this.players.length >= MAX_PLAYERS) throw new Refusal(`A party has at most ${MAX_PLAYERS} players.`);
    const bot = this.add(`bot-${++this.botsAdded}`);
    this.makePlayer(bot);
    bot.shown.assign({ bot: strength, isReady: true, name: `${BOT_NAMES[strength]} bot ${bot.shown.badge + 1}` });
    this.onChange();
  }

  remove(member: Member): void {
    this.forget(member);
    this.fillPlaces();
    if (member.id === this.state.hostId) this.appointHost();
    this.onChange();
  }

  setRole(member: Member, role: 'player' | 'watcher'): void {
    if (isPlayer(member) === (role === 'player') && member.shown.role !== 'waiting') return;
    if (isPlayer(member) && this.watchers().length >= MAX_WATCHERS && !this.firstInLine()) {
      throw new Refusal(`A party has at most ${MAX_WATCHERS} watchers.`);
    }
    member.shown.assign({ role: role === 'player' ? 'waiting' : 'watcher', badge: -1, isReady: false, vote: '' });
    this.fillPlaces();
    this.onChange();
  }

  /** A bot gives its badge up. Another person does not. */
  chooseBadge(member: Member, badge: number): void {
    const wearer = this.players.find(({ shown }) => shown.badge === badge);
    if (!isPlayer(member) || (wearer && !isBot(wearer))) return;
    if (wearer) wearer.shown.badge = member.shown.badge;
    member.shown.badge = badge;
  }

  /** Before a round: a place that is only being kept goes to someone who is here and wants it. */
  releaseKeptPlaces(): void {
    for (const member of this.players) {
      if (this.firstInLine() && !isBot(member) && !member.link) this.remove(member);
    }
  }

  /** Notices silence, lets kept places lapse, and finds a host if there is none. */
  tidy(now: number): void {
    for (const member of this.members.values()) {
      if (isBot(member)) continue;
      const silentMs = now - member.heardAt;
      member.shown.isAway = !member.link || silentMs > AWAY_AFTER_MS;
      if (!member.link && silentMs > SEAT_KEPT_MS) this.remove(member);
    }
    const host = this.members.get(this.state.hostId);
    if (!host?.link && now - (host?.heardAt ?? this.openedAt) > HOST_KEPT_MS) this.appointHost();
  }

  private admit(id: string): Member {
    const absent = this.watchers().find(({ link }) => !link);
    if (absent && this.watchers().length >= MAX_WATCHERS) this.forget(absent);
    // Quick play's bots only keep the seats warm.
    const bot = this.all.findLast(isBot);
    if (bot && this.state.isPublic) this.forget(bot);
    const member = this.add(id);
    member.shown.role = 'waiting';
    this.fillPlaces();
    return member;
  }

  private add(id: string): Member {
    const member = { id, shown: new MemberState({ id }), link: null, heardAt: 0, steeredAt: 0 };
    this.members.set(id, member);
    this.state.members.set(id, member.shown);
    return member;
  }

  private forget(member: Member): void {
    this.members.delete(member.id);
    this.state.members.delete(member.id);
  }

  private watchers(): Member[] {
    return this.all.filter((member) => !isPlayer(member));
  }

  private firstInLine(): Member | undefined {
    return this.all.find(({ shown }) => shown.role === 'waiting');
  }

  /** A bot makes way for a person. */
  private fillPlaces(): void {
    for (let next = this.firstInLine(); next; next = this.firstInLine()) {
      if (this.players.length >= MAX_PLAYERS) {
        const bot = this.all.findLast(isBot);
        if (!bot) return;
        this.forget(bot);
      }
      this.makePlayer(next);
    }
  }

  private makePlayer(member: Member): void {
    const worn = new Set(this.players.map(({ shown }) => shown.badge));
    let badge = 0;
    while (worn.has(badge)) badge++;
    member.shown.assign({ role: 'player', badge });
  }

  /** With nobody connected the role waits, and `tidy` gives it to the first who comes. */
  private appointHost(): void {
    const connected = this.people.filter(({ link }) => link);
    const heir = connected.find((member) => isPlayer(member) && !member.shown.isAway) ?? connected[0];
    if (!heir) return;
    this.state.hostId = heir.id;
    this.onChange();
  }
}
