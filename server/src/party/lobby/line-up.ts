// Who plays the next round, in which match and in which team. The lobby shows it, and the deal follows it.
import type { Mode } from '#shared/engine/game.ts';
import { seatLimit } from '#shared/engine/selection.ts';
import { MAX_TEAMS, usualTeamCount } from '#shared/engine/teams.ts';
import type { Entrant } from '../play/contract.ts';
import { entrantOf, isBot, playersOf, screenOf } from './member.ts';
import { selectedGame, selectedMode } from './programme.ts';
import type { Member, Party } from './state.ts';
import { canStandAlone, formTeams, type Group, sizeOf, type TeamRules } from './teams.ts';

/** The players at one screen, or a bot. */
export interface PlayerGroup extends Group {
  /** The screen's person comes first. */
  members: [Member, ...Member[]];
}

export interface LineUp {
  /** The teams of a mode that has them, and otherwise the players of each match. */
  teams: PlayerGroup[][];
  rules: TeamRules;
  /** The numbers of teams that the host can choose between. */
  least: number;
  most: number;
}

export function presentPlayers(party: Party): Member[] {
  return playersOf(party).filter((member) => screenOf(member).link || isBot(member));
}

/** A daily try is one player's own, so their sharers watch it. */
export function canSharersPlay({ daily }: Mode): boolean {
  return daily !== 'oneTry';
}

/** Sharers beyond the seats of one match sit the round out, since a screen shows only one. */
function groupsOf(players: readonly Member[], mode: Mode, seats: number): PlayerGroup[] {
  const mostSharers = mode.isOneSeatPerScreen ? undefined : seats - 1;
  return players
    .filter(({ sharesWith }) => !sharesWith)
    .map((first) => {
      const sharers = players.filter(({ sharesWith }) => sharesWith === first && canSharersPlay(mode));
      const members: PlayerGroup['members'] = [first, ...sharers.slice(0, mostSharers)];
      return { members, size: mode.isOneSeatPerScreen ? 1 : members.length, isBot: isBot(first), team: first.team };
    });
}

export function lineUpOf(party: Party, players: readonly Member[] = presentPlayers(party)): LineUp {
  const { programme } = party;
  const mode = selectedMode(programme);
  const seatsEach = seatLimit(selectedGame(programme), programme.selection);
  const isHostsChoice = mode.hasTeams || (mode.isCooperative && seatsEach > 1);
  const groups = groupsOf(players, mode, seatsEach).map((group) => (isHostsChoice ? group : { ...group, team: -1 }));
  const needsPerson = !mode.hasTeams;

  const least = Math.ceil(sizeOf(groups.filter((group) => !group.isBot)) / seatsEach);
  const possible = Math.min(groups.filter((group) => canStandAlone(group, { needsPerson })).length, MAX_TEAMS);
  const most = isHostsChoice ? Math.max(least, possible) : least;
  // One squad would all get the same points, so a Cup splits a party that is large enough.
  const usual = mode.hasTeams || programme.cup.rounds > 0 ? usualTeamCount(sizeOf(groups)) : 1;
  const wanted = programme.teamCounts[programme.selection.game] ?? usual;
  const rules = { count: Math.max(least, Math.min(wanted, most)), seatsEach, needsPerson };
  const teams = formTeams(groups, rules);
  return { teams, rules: { ...rules, count: teams.length }, least, most };
}

/** The entrants of each match of the next round. */
export function squadsOf(party: Party, players: readonly Member[]): Entrant[][] {
  const { teams, rules } = lineUpOf(party, players);
  if (!selectedMode(party.programme).hasTeams) return teams.map(entrantsOf);
  const numbered = teams.flatMap((team, number) => team.map((group) => ({ ...group, team: -1, number })));
  const matches = formTeams(numbered, { ...rules, count: 1, needsPerson: true });
  return matches.map((groups) => {
    const numbers = [...new Set(groups.map(({ number }) => number))];
    return numbers.flatMap((number, team) =>
      entrantsOf(groups.filter((group) => group.number === number)).map((entrant) => ({ ...entrant, team })),
    );
  });
}

/** People take the first seats. */
function entrantsOf(groups: readonly PlayerGroup[]): Entrant[] {
  return groups
    .toSorted((a, b) => Number(a.isBot) - Number(b.isBot))
    .flatMap(({ members, size }) => {
      if (members.length === size) return members.map(entrantOf);
      const [person, ...partners] = members;
      return { ...entrantOf(person), partners: partners.map(entrantOf) };
    });
}
