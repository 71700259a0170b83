// How rounds between bots go: who wins, by what, and for how long the round stays open.
import { angleOf, QUARTER_TURN, turnBetween } from '../../../engine/angles.ts';
import { Referee } from '../../../engine/referee.ts';
import type { BotStrength } from '../../../engine/rules.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { mango } from '../game.ts';
import type { MangoEvent, Player, View } from '../state.ts';
import { facingOf, isUp, isWithin } from '../status.ts';
import { SQUARE } from '../tuning.ts';
import { setUp } from './bot-match.ts';
import { hasLineOfSight } from './sight.ts';

const SAMPLE_TICKS = 15;
/** The first-person view draws rivals this far, clear of the haze. */
const SEEING_RANGE = 16 * SQUARE;

const SOURCES = ['boxes', 'catches', 'bounties', 'post', 'items'] as const;
type Source = (typeof SOURCES)[number];

function earningsOf(event: MangoEvent): [Source, number][] {
  switch (event.type) {
    case 'box':
      return [['boxes', event.points]];
    case 'shmolluxEaten':
    case 'assist':
      return [['catches', event.points]];
    case 'caught':
      return [
        ['catches', event.points],
        ['bounties', event.bounty],
      ];
    case 'delivered':
      return [['post', event.points]];
    case 'fire':
      return [['items', event.points]];
    default:
      return [];
  }
}

/** In the first person, with the usual 90 degrees of view. */
function seesRival({ stage, state }: View, me: Player): boolean {
  return state.players.some(
    (rival) =>
      rival !== me &&
      isUp(rival) &&
      isWithin(me, rival, SEEING_RANGE) &&
      Math.abs(turnBetween(facingOf(me), angleOf(rival.x - me.x, rival.y - me.y))) <= QUARTER_TURN / 2 &&
      hasLineOfSight(stage.maze, me, rival),
  );
}

const leaderOf = (scores: number[]) => scores.indexOf(Math.max(...scores));

/** Shares are of 1. Those in a list are by seat. */
export function roundFigures(levelId: string, seats: readonly BotStrength[], rounds: number, mode = 'versus') {
  const bySeat = () => seats.map(() => 0);
  const add = (list: number[], seat: number, amount: number) => {
    list[seat] = (list[seat] ?? 0) + amount;
  };
  const points = Object.fromEntries(SOURCES.map((source) => [source, 0])) as Record<Source, number>;
  const [wins, asShmollux] = [bySeat(), bySeat()];
  const counts = { samples: 0, sightings: 0, lateLeadChanges: 0, decidedByPost: 0, turns: 0, ticks: 0 };
  for (let round = 0; round < rounds; round++) {
    const seed = `round ${round}`;
    const referee = new Referee(mango, setUp(levelId, seats, seed, mode), seed);
    const { match } = referee;
    const fromPost = bySeat();
    match.emit = (event) => {
      for (const [source, amount] of earningsOf(event)) points[source] += amount;
      if (event.type === 'delivered') add(fromPost, event.seat, event.points);
      if (event.type === 'takeOver') counts.turns++;
    };
    const scores = () => match.state.players.map(({ score }) => score);
    const lateLeaders = new Set<number>();
    while (!match.isOver) {
      referee.advanceTo(match.now + SAMPLE_TICKS);
      counts.samples++;
      for (const player of match.state.players) {
        add(asShmollux, player.seat, Number(player.lives === 0));
        counts.sightings += Number(isUp(player) && seesRival(match, player));
      }
      if (match.state.clock * 3 >= match.stage.clockTicks * 2) lateLeaders.add(leaderOf(scores()));
    }
    const winner = leaderOf(scores());
    add(wins, winner, 1);
    counts.lateLeadChanges += Number(lateLeaders.size > 1);
    counts.decidedByPost += Number(leaderOf(scores().map((score, seat) => score - (fromPost[seat] ?? 0))) !== winner);
    counts.ticks += match.now;
  }
  const total = Object.values(points).reduce((sum, amount) => sum + amount, 0);
  return {
    wins: wins.map((count) => count / rounds),
    asShmollux: asShmollux.map((count) => count / counts.samples),
    points: Object.fromEntries(SOURCES.map((source) => [source, points[source] / total])) as Record<Source, number>,
    leadChangedInLastThird: counts.lateLeadChanges / rounds,
    decidedByPost: counts.decidedByPost / rounds,
    rivalInView: counts.sightings / counts.samples / seats.length,
    secondsPerTurn: counts.ticks / TICKS_PER_SECOND / (counts.turns + rounds),
  };
}
