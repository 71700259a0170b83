// Takes a party from the lobby through a round to its results, and round again.
import { randomUUID } from 'node:crypto';
import { Refusal } from '#shared/engine/refusal.ts';
import { findById, modeOf } from '#shared/engine/selection.ts';
import { TRY_SPENT } from '#shared/protocol/party-link.ts';
import { hasHandicappedEntrant, isSharing, type PlayedMatch, type Receipt } from '../play/contract.ts';
import { LevelWithdrawn } from '../play/dealing.ts';
import { startRound } from '../play/round.ts';
import { pickerOf } from './cup.ts';
import { selectedCustomLevel } from './custom-levels.ts';
import { handicapsOf, rememberRound } from './handicaps.ts';
import { addToHistory } from './history.ts';
import { canSharersPlay, presentPlayers, squadsOf } from './line-up.ts';
import { entrantOf, isBot, isPlayer, peopleOf, playersOf, tellAll } from './member.ts';
import { conclude, dropCustomLevel, moveOn, prepareRound } from './programme.ts';
import { eligiblePeople, needsConsent, resetReadyCheck, startWithin, votedGame, WAIT_MS } from './ready-check.ts';
import { releaseKeptPlaces } from './roster.ts';
import { activeRun, carryOfSquad } from './run.ts';
import type { Member, Party } from './state.ts';

const COUNTDOWN_MS = {
  /** This leaves time to read the card of the goal and the controls. */
  newGame: 5000,
  rematch: 3000,
  soloRetry: 0,
} as const;

export function startNextRound(party: Party): void {
  releaseKeptPlaces(party);
  const isFromResults = party.outcome !== null;
  prepareRound(party.programme, votedGame(party), presentPlayers(party).length);
  // A vote for a game, or for more of the same, is no Ready for its daily.
  if (isFromResults && needsConsent(party)) returnToLobby(party);
  else
    play(party, needsConsent(party) ? eligiblePeople(party).filter(({ isReady }) => isReady) : presentPlayers(party));
}

/** The same selection again, at once, for someone who plays alone. */
export function restartRound(party: Party, member: Member): void {
  if (!party.round) return;
  if (!party.round.isAlone(member.id)) throw new Refusal('Only someone who is playing alone can do that.');
  if (needsConsent(party)) throw new Refusal('A daily gives one try.');
  party.programme.nextRun = null;
  play(party, presentPlayers(party));
}

export function returnToLobby(party: Party): void {
  stopRound(party);
  const { programme } = party;
  // A contest with no result yet has no standings to lose.
  if (programme.contest?.rounds.length === 0) programme.contest = null;
  moveOn(programme);
}

export function stopRound(party: Party): void {
  party.writing = Promise.all([party.writing, party.round?.stop()]).then(() => {});
  party.round = party.outcome = null;
  resetReadyCheck(party);
}

/** Tells the round who is here now. */
export function takeAttendance(party: Party): void {
  if (!party.round) return;
  const mode = modeOf(party.round.plan.game, party.round.plan.selection);
  const takesSeat = ({ sharesWith }: Member) => !sharesWith || (canSharersPlay(mode) && !mode.isOneSeatPerScreen);
  party.round.attend({
    entrants: playersOf(party).filter(takesSeat).map(entrantOf),
    links: new Map(party.members.flatMap(({ id, link }) => (link ? [[id, link]] : []))),
  });
}

/**
 * Why the host cannot end the round that is on, or null if they can. It goes by how the round was dealt, so unlisting
 * the party changes nothing. Otherwise a host who was losing could call the match off.
 */
export function whyRoundIsBinding(party: Party): string | null {
  const { round, hostId } = party;
  if (!round?.stillPlaying.some((id) => id !== hostId)) return null;
  const { game, selection, customLevel, isPublic } = round.plan;
  const { daily, isRated } = modeOf(game, selection);
  const sharedIds = round.entrants.filter(isSharing).map(({ memberId }) => memberId);
  const people = round.entrants.filter(({ bot, memberId }) => bot === 0 && !sharedIds.includes(memberId)).length;
  if (daily === 'oneTry') return "A friend's daily try is played to its end.";
  if (isPublic) return 'In a listed party, a round is played to its end.';
  return isRated && !customLevel && !hasHandicappedEntrant(round.plan) && people > 1
    ? 'A rated round is played to its end.'
    : null;
}

export function requireTryLeft(party: Party): void {
  if (needsConsent(party) && peopleOf(party).every((member) => !isPlayer(member) || member.hasSpentTry)) {
    throw new Refusal(TRY_SPENT);
  }
}

/** Gives up on a round that has thrown or was refused, and tells everyone. */
export function failRound(party: Party, error: unknown): void {
  const isRefusal = error instanceof Refusal;
  if (!isRefusal) party.services.log.error({ err: error, party: party.code }, 'A round failed.');
  if (error instanceof LevelWithdrawn) dropCustomLevel(party.programme, error.levelId);
  returnToLobby(party);
  const text = isRefusal ? error.message : 'The round stopped because of a fault in the arcade.';
  tellAll(party, { type: 'notice', text });
}

function play(party: Party, players: readonly Member[]): void {
  const { programme, services, isPublic } = party;
  const { selection } = programme;
  const isSolo = peopleOf(party).length === 1 && !isPublic;
  const handicaps = handicapsOf(party);
  const squads = squadsOf(party, players).map((entrants) =>
    entrants.map((entrant) => ({ ...entrant, handicap: handicaps.get(entrant.id) })),
  );
  stopRound(party);
  const round = startRound(
    {
      game: findById(services.games, selection.game, 'game'),
      selection,
      customLevel: selectedCustomLevel(programme),
      squads: squads.map((entrants) => ({ entrants, carry: carryOfSquad(party, entrants) })),
      checkpointIds: { from: activeRun(programme)?.id ?? null, to: randomUUID() },
      countdownMs: brief(players, selection.game)
        ? COUNTDOWN_MS.newGame
        : COUNTDOWN_MS[isSolo ? 'soloRetry' : 'rematch'],
      isSolo,
      isPublic,
      payer: party,
    },
    services,
  );
  party.round = round;
  takeAttendance(party);
  round.outcome
    .then((played) => party.round === round && (played.length > 0 ? showResults(party, played) : returnToLobby(party)))
    .catch((error) => party.round === round && failRound(party, error));
}

/** Notes that these players have now seen the game's card, and answers whether it was new to any. */
function brief(players: readonly Member[], game: string): boolean {
  const newcomers = players.filter((member) => !isBot(member) && !member.briefedGames.includes(game));
  for (const member of newcomers) member.briefedGames.push(game);
  return newcomers.length > 0;
}

function showResults(party: Party, played: readonly PlayedMatch[]): void {
  party.outcome = conclude(party.programme, played);
  rememberRound(party, party.outcome.selection, party.outcome.matches);
  addToHistory(party, party.outcome);
  if (party.programme.contest) startWithin(party, pickerOf(party) ? WAIT_MS.picking : WAIT_MS.contest);
  for (const { outcome, safe, stored } of played) {
    const note = (receipt: Receipt) => noteReceipt(party, outcome.id, receipt);
    safe
      .then(note)
      .then(() => stored)
      .then(note);
  }
}

function noteReceipt(party: Party, matchId: string, receipt: Receipt): void {
  const { outcome } = party;
  if (!outcome?.matches.some(({ id, storage }) => id === matchId && storage !== receipt.storage)) return;
  const matches = outcome.matches.map((match) => (match.id === matchId ? { ...match, ...receipt } : match));
  party.outcome = { ...outcome, matches };
}
