import type { Game, Mode, Selection, Sequel } from '#shared/engine/game.ts';
import type { Carry } from '#shared/engine/rules.ts';
import { findById, modeOf, select } from '#shared/engine/selection.ts';
import { winsNeeded } from '#shared/engine/series.ts';
import type { CustomLevel } from '#shared/engine/workshop.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import type { MatchOutcome, Outcome } from '#shared/protocol/news.ts';
import type { PartyState } from '#shared/protocol/party-state.ts';
import { Contest, placeRound } from './contest.ts';
import { Shelf, wishesFor } from './shelf.ts';

const suitsCup = (mode: Mode) => mode.maxSeats > 1 && !mode.daily;

/** What a party plays next: the host's pick, the next level of a run, or the next round of a series or a Cup. */
export class Programme {
  selection: Selection;
  carry: Carry | null = null;
  private sequel: Sequel | null = null;
  private contest: Contest | null = null;
  /** By game, so that a party which comes back to one finds it as they left it. */
  private readonly remembered = new Map<string, Selection>();
  private readonly shelf: Shelf;
  private readonly state: PartyState;
  private readonly games: readonly Game[];

  constructor(state: PartyState, games: readonly Game[], wishes: Wishes, custom?: CustomLevel) {
    this.state = state;
    this.games = games;
    this.shelf = new Shelf(state, games);
    if (custom) this.shelf.add(custom);
    this.selection = this.resolve(wishes);
    this.show(this.selection);
  }

  get game(): Game {
    return this.shelf.gameFor(this.selection);
  }

  /** A series or a Cup is on, so the next round is not up for a vote. */
  get isMidContest(): boolean {
    return Boolean(this.contest?.nextGame);
  }

  choose(wishes: Wishes): void {
    this.show(this.resolve(wishes));
  }

  /** Adds a level to those that the host can pick. */
  shelve(custom: CustomLevel): void {
    const inUse = [...this.remembered.values()].map(({ levelId }) => levelId);
    this.shelf.add(custom, inUse);
  }

  /** A level that has been shelved. If it was the pick already, its mode and options stay as they are. */
  pick(custom: CustomLevel): void {
    this.choose(this.selection.levelId === custom.id ? this.selection : wishesFor(this.games, custom));
  }

  continueFrom({ levelId, carry }: Sequel): void {
    this.show(select(this.game, { ...this.selection, levelId }), carry);
  }

  /** Moves on after a round, or from the lobby. `votedGame` is empty for more of the same. */
  advance(votedGame: string, playerCount: number): void {
    if (!this.isMidContest) {
      if (votedGame) this.state.cupLaps = 0;
      if (votedGame && votedGame !== this.selection.game) this.choose({ game: votedGame });
      else this.takeSequel();
      this.contest = this.openContest(playerCount);
    }
    const next = this.contest?.plan.kind === 'cup' ? this.contest.nextGame : null;
    if (next) this.show(this.cupSelection(next));
  }

  /** The same level again, so whatever it led to is forgotten. */
  repeat(): void {
    this.sequel = null;
    if (!this.isMidContest) this.contest = null;
  }

  /** Back in the lobby, a contest is forgotten, and a run stands at its next level. */
  rest(): void {
    this.contest = null;
    this.takeSequel();
  }

  /** `sequels` are by match. Every squad goes on with what the best one earned. */
  conclude(matches: readonly MatchOutcome[], sequels: ReadonlyMap<string, Sequel | null>): Outcome {
    const { selection, contest } = this;
    const places = placeRound(matches, modeOf(this.game, selection).isCooperative);
    const bestPlace = ({ rows }: MatchOutcome) => Math.min(...rows.map((row) => places.get(row) ?? 0));
    const ranked = matches.toSorted((a, b) => bestPlace(a) - bestPlace(b));
    // A run that is lost starts again with nothing carried, or its whole-run score would mean little.
    this.show(selection);
    this.sequel = contest ? null : (sequels.get(ranked[0]?.id ?? '') ?? null);
    return {
      selection,
      matches: ranked,
      tally: contest?.record(places) ?? null,
      nextLevelId: this.sequel?.levelId ?? null,
    };
  }

  private takeSequel(): void {
    if (this.sequel) this.continueFrom(this.sequel);
  }

  private openContest(playerCount: number): Contest | null {
    const lap = this.games.filter(({ modes }) => modes.some(suitsCup)).map(({ id }) => id);
    const playlist = Array.from({ length: this.state.cupLaps }, () => lap).flat();
    if (playlist.length > 0) return new Contest({ kind: 'cup', playlist });
    const wins = winsNeeded(this.selection.options);
    return wins > 1 && playerCount > 1 ? new Contest({ kind: 'series', game: this.selection.game, wins }) : null;
  }

  private cupSelection(gameId: string): Selection {
    const game = findById(this.games, gameId, 'game');
    const usual = this.resolve({ game: gameId });
    return suitsCup(modeOf(game, usual)) ? usual : select(game, { mode: game.modes.find(suitsCup)?.id });
  }

  private resolve({ game: gameId, ...wishes }: Wishes): Selection {
    const game = this.shelf.gameWithLevels(gameId);
    const isBare = Object.values(wishes).every((wish) => wish === undefined);
    return (isBare && this.remembered.get(game.id)) || select(game, wishes);
  }

  private show(selection: Selection, carry: Carry | null = null): void {
    this.selection = selection;
    this.carry = carry;
    this.sequel = null;
    this.remembered.set(selection.game, selection);
    const { options, ...ids } = selection;
    const unrankedBecause = this.game.whyUnranked?.(selection) ?? '';
    this.state.assign({ ...ids, unrankedBecause, isContinuing: carry !== null });
    this.state.options.clear();
    for (const [id, value] of Object.entries(options)) this.state.options.set(id, value);
  }
}
