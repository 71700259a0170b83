// Splits players into teams, squads or matches. It knows no party: only groups that must stay together, and seats.

/** Those who stay together: the players at one screen, or a bot. */
export interface Group {
  /** The seats that it takes. */
  size: number;
  isBot: boolean;
  /** The team that the host has put it in, or -1. */
  team: number;
}

export interface TeamRules {
  /** More are made if the people need the seats. */
  count: number;
  seatsEach: number;
  /** Each team plays a match of its own, which ends if there is no person in it. */
  needsPerson: boolean;
}

export const sizeOf = (team: readonly Group[]) => team.reduce((sum, { size }) => sum + size, 0);

/** Whether a team of nothing but this group could play. */
export const canStandAlone = ({ isBot }: Group, { needsPerson }: Pick<TeamRules, 'needsPerson'>) =>
  !isBot || !needsPerson;

/**
 * Keeps the host's picks wherever they fit, and puts everyone else in the smallest team. No team is empty. A bot that
 * finds no seat is left out.
 */
export function formTeams<G extends Group>(groups: readonly G[], rules: TeamRules): G[][] {
  const count = Math.min(rules.count, groups.filter((group) => canStandAlone(group, rules)).length);
  const teams: G[][] = Array.from({ length: count }, () => []);
  const isPicked = ({ team }: Group) => team >= 0 && team < count;
  const inTurn = groups.toSorted(
    (a, b) => Number(a.isBot) - Number(b.isBot) || Number(isPicked(b)) - Number(isPicked(a)) || b.size - a.size,
  );
  for (const group of inTurn) {
    const choices = [teams[group.team], ...teams.toSorted((a, b) => sizeOf(a) - sizeOf(b))];
    const team = choices.find((each) => each && sizeOf(each) + group.size <= rules.seatsEach);
    if (team) team.push(group);
    else if (!group.isBot) teams.push([group]);
  }
  for (const team of teams) fillIfEmpty(team, teams, rules);
  return teams.map((team) => groups.filter((group) => team.includes(group)));
}

/** A team that cannot play takes a group from the team that has the most to spare, and gives it a bot in exchange. */
function fillIfEmpty<G extends Group>(team: G[], teams: readonly G[][], rules: TeamRules): void {
  const pillarsOf = (each: readonly G[]) => each.filter((group) => canStandAlone(group, rules));
  if (pillarsOf(team).length > 0) return;
  const donor = teams.reduce((best, each) => (pillarsOf(each).length > pillarsOf(best).length ? each : best));
  const moved = pillarsOf(donor).at(-1) as G;
  donor.splice(donor.indexOf(moved), 1);
  team.unshift(moved);
  while (sizeOf(team) > rules.seatsEach) donor.push(team.pop() as G);
}

/** Every way to split the groups into just `count` teams that can play. Eight players have at most 1,701. */
function* everySplit<G extends Group>(groups: readonly G[], rules: TeamRules, teams: G[][] = []): Generator<G[][]> {
  const [group, ...rest] = groups;
  if (!group) {
    const canPlay = teams.every((team) => team.some((each) => canStandAlone(each, rules)));
    if (teams.length === rules.count && canPlay) yield teams;
    return;
  }
  for (const [index, team] of teams.entries()) {
    if (sizeOf(team) + group.size <= rules.seatsEach)
      yield* everySplit(rest, rules, teams.with(index, [...team, group]));
  }
  if (teams.length < rules.count) yield* everySplit(rest, rules, [...teams, [group]]);
}

/** Of the splits whose teams are as near one size as can be, the one that costs least. */
export function bestSplit<G extends Group>(
  groups: readonly G[],
  rules: TeamRules,
  costOf: (teams: G[][]) => number,
): G[][] | undefined {
  const splits = [...everySplit(groups, rules)].map((teams) => ({
    teams,
    unevenness: spreadOf(teams.map(sizeOf)),
    cost: costOf(teams),
  }));
  return splits.sort((a, b) => a.unevenness - b.unevenness || a.cost - b.cost)[0]?.teams;
}

export function spreadOf(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}
