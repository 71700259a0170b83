import type { PartyState } from '#shared/protocol/party-state.ts';
import { isBot, isPlayer, type Member } from './member.ts';
import type { Roster } from './roster.ts';

/** How long a round waits for those who are not ready. */
export const WAIT_MS = {
  /** Once the host, or most of the party, wants to go. */
  called: 10_000,
  /** Between the rounds of a series or a Cup. */
  contest: 15_000,
  /** Strangers cannot nudge an idle host, so a listed party moves on by itself. */
  listed: 30_000,
  /** A party that quick play has just made, in case someone else is looking for one too. */
  quick: 2000,
} as const;

/** Decides when the next round starts. Nobody can hold it up for ever. */
export class ReadyCheck {
  private readonly state: PartyState;
  private readonly roster: Roster;

  constructor(state: PartyState, roster: Roster) {
    this.state = state;
    this.roster = roster;
  }

  /** It can only bring the start nearer. */
  startWithin(waitMs: number, now: number): void {
    this.state.readyBy = Math.min(this.state.readyBy || Number.POSITIVE_INFINITY, now + waitMs);
  }

  /** The host's first press calls the check, and the second cuts it short. */
  pressStart(host: Member, now: number): void {
    this.startWithin(host.shown.isReady && this.state.readyBy ? 0 : WAIT_MS.called, now);
    host.shown.isReady = true;
  }

  /** An empty vote is for more of the same. */
  answer(member: Member, isReady: boolean, vote: string): void {
    if (isPlayer(member)) member.shown.assign({ isReady, vote });
  }

  reset(): void {
    this.state.readyBy = 0;
    for (const { shown } of this.roster.people) shown.assign({ isReady: false, vote: '' });
  }

  isDue(now: number): boolean {
    const { state } = this;
    const present = this.roster.players.filter((member) => !isBot(member) && member.link);
    if (present.length === 0) {
      state.readyBy = 0;
      return false;
    }
    const ready = present.filter(({ shown }) => shown.isReady).length;
    const isWanted = this.roster.find(state.hostId)?.shown.isReady || ready * 2 > present.length;
    if (state.phase === 'results' && isWanted) this.startWithin(WAIT_MS.called, now);
    if (state.isPublic) this.startWithin(WAIT_MS.listed, now);
    return state.readyBy > 0 && (now >= state.readyBy || present.every(({ shown }) => shown.isReady || shown.isAway));
  }

  /** The game with the most votes, or nothing for more of the same. The host's vote breaks a tie. */
  votedGame(): string {
    const counts = new Map<string, number>();
    for (const { id, shown } of this.roster.people.filter((member) => member.shown.isReady)) {
      counts.set(shown.vote, (counts.get(shown.vote) ?? 0) + (id === this.state.hostId ? 1.5 : 1));
    }
    return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? '';
  }
}
