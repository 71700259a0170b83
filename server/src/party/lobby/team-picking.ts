// The host's ways to make teams and rival squads: by hand, by chance or by rating.
import { Refusal } from '#shared/engine/refusal.ts';
import { NEWCOMER } from '../../store/ratings/bouts.ts';
import { lineUpOf, type PlayerGroup } from './line-up.ts';
import { peopleOf } from './member.ts';
import type { Member, Party } from './state.ts';
import { bestSplit, canStandAlone, sizeOf, spreadOf } from './teams.ts';

/** By strength. A sharer, or anyone with no rating, counts as a newcomer. */
const SKILL_OVER_NEWCOMER = [0, -NEWCOMER.sigma, 0, NEWCOMER.sigma] as const;

/** Another number of teams starts even again. */
export function setTeamCount(party: Party, count: number): void {
  party.programme.teamCounts[party.programme.selection.game] = count;
  for (const member of party.members) member.team = -1;
}

/** Where the move alone would leave a team unable to play, or one too large, it is an exchange. */
export function moveToTeam(party: Party, memberId: string, number: number): void {
  const { teams, rules } = lineUpOf(party);
  const moved = teams.flat().find(({ members }) => members.some(({ id }) => id === memberId));
  const from = teams.findIndex((team) => moved && team.includes(moved));
  const [source, target] = [teams[from], teams[number]];
  if (!moved || !source || !target) throw new Refusal('There is no such player or team.');
  if (source === target) return;

  const canPlay = (team: PlayerGroup[]) =>
    sizeOf(team) <= rules.seatsEach && team.some((group) => canStandAlone(group, rules));
  const after = (returned: PlayerGroup[]) =>
    teams
      .with(from, [...source.filter((group) => group !== moved), ...returned])
      .with(number, [...target.filter((group) => !returned.includes(group)), moved]);
  const exchanges = [[], ...target.toReversed().map((group) => [group])];
  const arranged = exchanges.map(after).find((each) => each.every(canPlay));
  if (!arranged) throw new Refusal('That team has no room for them.');
  keep(arranged);
}

export async function mixTeams(party: Party, by: 'chance' | 'rating'): Promise<void> {
  const skills = by === 'rating' ? await readSkills(party) : null;
  const { teams, rules } = lineUpOf(party);
  const costOf = skills ? (split: PlayerGroup[][]) => gapInSkill(split, skills) : chanceCostAfter(teams);
  keep(bestSplit(teams.flat(), rules, costOf) ?? teams);
}

function keep(teams: readonly PlayerGroup[][]): void {
  for (const [number, team] of teams.entries()) for (const { members } of team) members[0].team = number;
}

async function readSkills(party: Party): Promise<Map<string, number>> {
  const { store, log } = party.services;
  const ids = peopleOf(party).map(({ id }) => id);
  return store.standings.skills(ids, party.programme.selection.game).catch((err) => {
    log.warn({ err }, 'Ratings could not be read for making teams.');
    throw new Refusal('The ratings cannot be read just now.');
  });
}

function gapInSkill(teams: readonly PlayerGroup[][], skills: ReadonlyMap<string, number>): number {
  const skillOf = ({ id, bot }: Member) => skills.get(id) ?? NEWCOMER.mu + SKILL_OVER_NEWCOMER[bot];
  const totalOf = (team: PlayerGroup[]) =>
    team.flatMap(({ members }) => members).reduce((sum, member) => sum + skillOf(member), 0);
  return spreadOf(teams.map(totalOf));
}

/** A shuffle that changed nothing would look like a button that does not work, so that split comes last. */
function chanceCostAfter(before: readonly PlayerGroup[][]): (split: PlayerGroup[][]) => number {
  const isOld = (team: PlayerGroup[]) =>
    before.some((old) => old.length === team.length && old.every((group) => team.includes(group)));
  return (split) => Math.random() + Number(split.every(isOld));
}
