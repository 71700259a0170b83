import { expect } from 'vitest';
import type { MatchOutcome } from '#shared/protocol/news.ts';
import type { TestPlayer } from './party.ts';
import type { Rows } from './server-process.ts';

/** Remembers what players were told of their results, to hold the database to it afterwards. */
export class Witness {
  private readonly told = new Map<string, MatchOutcome>();

  watch<Player extends TestPlayer>(player: Player): Player {
    player.party.store.subscribe(({ outcome }) => {
      for (const match of outcome?.matches ?? []) if (match.storage !== 'saving') this.told.set(match.id, match);
    });
    return player;
  }

  /** What has been told so far, for while play goes on. */
  freeze(): Witness {
    const copy = new Witness();
    for (const [id, match] of this.told) copy.told.set(id, match);
    return copy;
  }

  /** How many results were last heard of as this. */
  count(storage: MatchOutcome['storage']): number {
    return [...this.told.values()].filter((match) => match.storage === storage).length;
  }

  /** Each result that was shown as saved or waiting is stored whole, and nothing at all is stored twice. */
  expectAllStored({ Match = [], Replay = [], Seat = [], Run = [] }: Rows): void {
    for (const { id, rows, rankings } of this.told.values()) {
      const own = (table: typeof Run) => table.filter(({ matchId }) => matchId === id);
      const scores = rows.filter(({ isBot }) => !isBot).map(({ memberId, score }) => `${memberId} ${score}`);
      const storedScores = own(Seat).map(({ playerId, score }) => `${playerId} ${score}`);
      expect(Match.filter((match) => match.id === id)).toHaveLength(1);
      expect(own(Replay)).toHaveLength(1);
      expect(storedScores.sort()).toEqual(scores.sort());
      expect(own(Run).map(({ value }) => value)).toEqual(expect.arrayContaining(rankings.map(({ value }) => value)));
    }
    expect(new Set(Run.map(({ matchId, boardId, team }) => `${matchId} ${boardId} ${team}`)).size).toBe(Run.length);
    expect(new Set(Seat.map(({ matchId }) => matchId)).size).toBe(Match.length);
  }
}
