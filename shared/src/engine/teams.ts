/** By number. They name no colour, since every player has a colour of their own. */
const TEAM_NAMES = ['Comets', 'Rockets', 'Meteors', 'Pulsars'];

export const MAX_TEAMS = TEAM_NAMES.length;

/** Rival squads go by these names too. A level with few seats can make more squads than there are names. */
export function teamName(team: number): string {
  return TEAM_NAMES[team] ?? `Squad ${team + 1}`;
}

/** How many teams there are unless the host says otherwise. Fewer than four players make one. */
export function usualTeamCount(players: number): number {
  return players < 4 ? 1 : 2;
}
