import type { Sequel } from '#shared/engine/game.ts';
import type { Result } from '#shared/engine/rules.ts';
import type { MatchOutcome, Ranking } from '#shared/protocol/news.ts';
import type { MatchRecord } from '../store/matches/match-record.ts';
import { isBot } from './member.ts';
import type { PartyServices } from './services.ts';
import type { Table } from './table.ts';

interface Circumstances {
  day: string | null;
  isPublic: boolean;
}

/** Turns the ended matches of one round into results, for the players and for the store. */
export class Scorekeeper {
  /** The matches that were played to their end. */
  readonly outcomes: MatchOutcome[] = [];
  readonly sequels = new Map<string, Sequel | null>();
  /** Set this to hear when an outcome has been stored, or is waiting to be. */
  onChange: () => void = () => {};
  private readonly services: PartyServices;
  private readonly circumstances: Circumstances;

  constructor(services: PartyServices, circumstances: Circumstances) {
    this.services = services;
    this.circumstances = circumstances;
  }

  /** Settles once the result is safe, in the database or in a file. */
  async enter(table: Table): Promise<void> {
    const result = table.referee.match.result();
    if (!result) return;
    const record = { ...recordOf(table, result), ...this.circumstances };
    // Walking out must not lose a time that was already earned, nor fill the store with restarts.
    if (table.isAbandoned && record.runs.length === 0) return;

    const outcome = outcomeOf(table, result);
    if (!table.isAbandoned) this.outcomes.push(outcome);
    this.sequels.set(table.id, record.sequel);
    await new Promise<void>((resolve) => {
      const report = (storage: MatchOutcome['storage'], rankings: Ranking[] = []) => {
        Object.assign(outcome, { storage, rankings });
        this.onChange();
        resolve();
      };
      this.services.store.matches
        .save(record, () => report('waiting'))
        .then((standings) => report('saved', standings))
        .catch((err) => {
          this.services.log.error({ err, matchId: table.id }, 'A result could not be stored.');
          report('failed');
        });
    });
  }
}

function outcomeOf({ id, seats }: Table, result: Result): MatchOutcome {
  const rows = seats.flatMap(({ member, occupant }, seat) => {
    const seatResult = result.seats[seat];
    return seatResult ? [{ ...occupant, ...seatResult, memberId: member.id, seat }] : [];
  });
  rows.sort((a, b) => a.place - b.place || (b.contribution ?? 0) - (a.contribution ?? 0));
  return { id, finished: result.finished, rows, storage: 'saving', rankings: [] };
}

function recordOf(table: Table, result: Result): Omit<MatchRecord, keyof Circumstances> {
  const { game, referee, isAbandoned } = table;
  const seats = table.seats.flatMap(({ member, hasLeft }, seat) => {
    const { score, place, isDone } = result.seats[seat] ?? { score: 0, place: table.seats.length };
    const hasQuit = (hasLeft || isAbandoned) && !isDone;
    return isBot(member) ? [] : [{ seat, playerId: member.id, score, place, hasQuit }];
  });
  const runs = game.runs(referee.setup, result).flatMap(({ seats: team, ...run }) => {
    const playerIds = seats.filter(({ seat }) => team.includes(seat)).map(({ playerId }) => playerId);
    return playerIds.length > 0 ? [{ ...run, playerIds }] : [];
  });
  const sequel = game.sequel?.(referee.setup, result) ?? null;
  return { id: table.id, endedAt: new Date(), replay: table.replay(), seats, runs, finished: result.finished, sequel };
}
