// What a party plays next: the host's pick, the next level of a run, or the next round of a series or a Cup.
import { eventOf, playlistOf, suitsContest } from '#shared/engine/cup.ts';
import type { Game, Mode, Selection } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { findById, modeOf, select, usualLevelOf } from '#shared/engine/selection.ts';
import { winsNeeded } from '#shared/engine/series.ts';
import type { CustomLevel } from '#shared/engine/workshop.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import type { MatchOutcome, Outcome } from '#shared/protocol/news.ts';
import type { Contest } from '../../store/parties.ts';
import type { PlayedMatch } from '../play/contract.ts';
import { nextRoundOf, tallyOf, withNextEvent, withRound } from './contest.ts';
import { cupEventsOf, NO_CUP } from './cup.ts';
import { gameWithLevels, wishesFor } from './custom-levels.ts';
import { placeRound, placesById } from './placing.ts';
import { isSuspended, runAfter, whyRunIsUnranked } from './run.ts';
import type { PartyRun, Programme } from './state.ts';

export function createProgramme(games: readonly Game[], wishes: Wishes, customLevels: CustomLevel[]): Programme {
  const { game, ...rest } = wishes;
  const selection = select(gameWithLevels({ games, customLevels }, game), rest);
  const remembered = { [selection.game]: selection };
  const hasPickedLevel = { [selection.game]: rest.levelId !== undefined };
  return {
    games,
    customLevels,
    selection,
    remembered,
    hasPickedLevel,
    runs: {},
    nextRun: null,
    rememberedEvents: { [eventOf(selection)]: selection },
    cup: NO_CUP,
    teamCounts: {},
    contest: null,
  };
}

export function selectedGame(programme: Programme): Game {
  return gameWithLevels(programme, programme.selection.game);
}

export function selectedMode(programme: Programme): Mode {
  return modeOf(findById(programme.games, programme.selection.game, 'game'), programme.selection);
}

export function requireNoContest({ contest }: Programme): void {
  if (contest)
    throw new Refusal(`That cannot change until the ${contest.plan.kind === 'cup' ? 'Cup' : 'series'} ends.`);
}

/** In the middle of a contest, the host may still change how its next game is played. */
export function choose(programme: Programme, wishes: Wishes): void {
  const selection = resolve(programme, wishes);
  const mode = modeOf(findById(programme.games, selection.game, 'game'), selection);
  if (selection.game !== programme.selection.game || !suitsContest(mode)) requireNoContest(programme);
  const namesLevel = wishes.levelId !== undefined;
  const isNewLevel = namesLevel ? selection.levelId !== programme.selection.levelId : wishes.mode !== undefined;
  if (isNewLevel) programme.hasPickedLevel[selection.game] = namesLevel;
  setSelection(programme, selection);
  programme.contest &&= withNextEvent(programme.contest, eventOf(selection));
}

/** Moves a party whose host has picked no level to the one that suits its size. */
export function fitLevel(programme: Programme, playerCount: number): void {
  const { selection, hasPickedLevel } = programme;
  const mode = selectedMode(programme);
  if (!mode.usualLevels || hasPickedLevel[selection.game]) return;
  const levelId = usualLevelOf(mode, playerCount);
  if (levelId !== selection.levelId) setSelection(programme, { ...selection, levelId });
}

/** If the level was the pick already, its mode and options stay as they are. */
export function chooseCustomLevel(programme: Programme, custom: CustomLevel): void {
  const { selection, games } = programme;
  choose(programme, selection.levelId === custom.id ? selection : wishesFor(games, custom));
}

/** Whatever had the level picked goes back to its game's default. */
export function dropCustomLevel(programme: Programme, levelId: string): void {
  programme.customLevels = programme.customLevels.filter(({ id }) => id !== levelId);
  for (const { game } of Object.values(programme.remembered).filter((each) => each.levelId === levelId)) {
    delete programme.remembered[game];
    delete programme.hasPickedLevel[game];
  }
  for (const [event, each] of Object.entries(programme.rememberedEvents)) {
    if (each.levelId === levelId) delete programme.rememberedEvents[event];
  }
  if (programme.selection.levelId === levelId)
    setSelection(programme, resolve(programme, { game: programme.selection.game }));
}

export function continueRun(programme: Programme, run: PartyRun): void {
  const { mode, levelId, options } = run;
  const { game } = programme.selection;
  choose(programme, { game, mode, levelId, options });
  programme.runs[game] = run;
}

/** After a round, a run stands at its next level and a Cup at its next game. */
export function moveOn(programme: Programme): void {
  const { nextRun, contest } = programme;
  if (nextRun) continueRun(programme, nextRun);
  const next = contest && nextRoundOf(contest);
  if (next) setSelection(programme, contestSelection(programme, next));
}

/** Turns the Cup off, and keeps what was ticked for the next time. */
export function leaveCup(programme: Programme): void {
  programme.cup = { ...programme.cup, rounds: 0 };
}

/** Settles what the next round is. `votedGame` is empty for more of the same. */
export function prepareRound(programme: Programme, votedGame: string, playerCount: number): void {
  // A party that votes for another game finds its run at the next level when it comes back.
  if (programme.nextRun) moveOn(programme);
  if (votedGame && !programme.contest) {
    leaveCup(programme);
    if (votedGame !== programme.selection.game) choose(programme, { game: votedGame });
  }
  programme.contest ??= openContest(programme, playerCount);
  moveOn(programme);
  fitLevel(programme, playerCount);
}

/** Takes in a round's results. A run that is lost stays where it was, with all that it brought there. */
export function conclude(programme: Programme, played: readonly PlayedMatch[]): Outcome {
  const { selection } = programme;
  const matches = played.map(({ outcome }) => outcome);
  const places = placeRound(matches, selectedMode(programme).isCooperative);
  const bestPlace = ({ rows }: MatchOutcome) => Math.min(...rows.map((row) => places.get(row)?.place ?? 0));
  const ranked = played.toSorted((a, b) => bestPlace(a.outcome) - bestPlace(b.outcome));
  const contest = programme.contest && withRound(programme.contest, places);
  const tally = contest && tallyOf(contest);

  programme.nextRun = contest ? null : runAfter(selection, ranked);
  programme.contest = tally?.nextGame ? contest : null;
  const { nextRun } = programme;
  const nextLevelId = nextRun?.levelId ?? null;
  const nextUnrankedBecause = nextRun && whyRunIsUnranked(selectedGame(programme), nextRun);
  return {
    selection,
    matches: ranked.map(({ outcome }) => outcome),
    places: placesById(places),
    tally,
    nextLevelId,
    nextUnrankedBecause,
    isSuspended: isSuspended(nextRun, matches),
  };
}

function openContest(programme: Programme, playerCount: number): Contest | null {
  const { games, cup, selection } = programme;
  const events = cupEventsOf(programme);
  const playlist = playlistOf(games, events, cup.rounds);
  const choices = cup.isLastPicking && { choices: events };
  const wins = winsNeeded(selection.options);
  if (playlist.length > 0) return { plan: { kind: 'cup', playlist, ...choices }, entrants: {}, rounds: [] };
  if (wins < 2 || playerCount < 2) return null;
  return { plan: { kind: 'series', game: selection.game, wins }, entrants: {}, rounds: [] };
}

/** The mode as the party last had it. If none is named, it is the game's last that friends can play against each other. */
function contestSelection(programme: Programme, next: { game: string; mode?: string }): Selection {
  const game = findById(programme.games, next.game, 'game');
  const last = resolve(programme, { game: game.id });
  const suited = game.modes.filter(suitsContest);
  const mode = suited.find(({ id }) => id === (next.mode ?? last.mode)) ?? (suited[0] as Mode);
  const levelId = mode.levels.includes(last.levelId) && programme.hasPickedLevel[game.id] ? last.levelId : undefined;
  const event = eventOf({ game: game.id, mode: mode.id });
  return programme.rememberedEvents[event] ?? select(game, { mode: mode.id, levelId });
}

function resolve(programme: Programme, { game: gameId, ...wishes }: Wishes): Selection {
  const game = gameWithLevels(programme, gameId);
  const isBare = Object.values(wishes).every((wish) => wish === undefined);
  return (isBare && programme.remembered[game.id]) || select(game, wishes);
}

function setSelection(programme: Programme, selection: Selection): void {
  Object.assign(programme, { selection, nextRun: null });
  programme.remembered[selection.game] = selection;
  programme.rememberedEvents[eventOf(selection)] = selection;
}
