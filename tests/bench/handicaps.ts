// Who wins when bots of mixed skill play evenings of twelve rounds with "Even it up", and whether throwing rounds pays.
// Its arguments are a game, a number of evenings and the mixes, as in `mango 4 322111 3111`.
import { playEvening } from '#shared/engine/bot-evening.ts';
import type { BotStrength } from '#shared/engine/rules.ts';
import { select } from '#shared/engine/selection.ts';
import { findGame } from '#shared/games/registry.ts';
import { tidyJson } from './rooms/figures.ts';

const ROUNDS = 12;
const SETTLING_ROUNDS = 3;

/** In which rounds the first seat plays as a Rookie, whatever its strength. */
const PLOYS: Record<string, (round: number) => boolean> = {
  honest: () => false,
  throwsFirstThree: (round) => round <= 3,
  throwsEveryOther: (round) => round % 2 === 1,
  throwsTwoInThree: (round) => round % 3 !== 0,
};

const [gameId = 'minefield', evenings = '40', ...mixes] = process.argv.slice(2);
const game = findGame(gameId);

/** The places of every round of every evening. */
function play(mix: string, throws = (_round: number) => false): number[][][] {
  const strengths = [...mix].map(Number) as BotStrength[];
  const strengthsIn = (round: number) => (throws(round) ? strengths.with(0, 1) : strengths);
  return Array.from({ length: Number(evenings) }, (_, evening) => {
    const plan = { rounds: ROUNDS, seed: `evening ${evening}`, handicaps: 'auto', strengthsIn } as const;
    return Array.from(playEvening(game, select(game), plan), ({ places }) => places);
  });
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
/** A tie is split. */
const winOf = (places: number[], seat: number) =>
  places[seat] === 1 ? 1 / places.filter((place) => place === 1).length : 0;

function measureMix(mix: string) {
  const rounds = play(mix).flatMap((evening) => evening.slice(SETTLING_ROUNDS));
  const seats = [...mix].map((_, seat) => seat);
  const wins = seats.map((seat) => mean(rounds.map((places) => winOf(places, seat))));
  return {
    wins,
    weakerHalfWins: wins.slice(Math.ceil(seats.length / 2)).reduce((sum, share) => sum + share, 0),
    meanPlaces: seats.map((seat) => mean(rounds.map((places) => places[seat] as number))),
  };
}

function measurePloys(mix: string) {
  const winsWith = (throws: (round: number) => boolean) =>
    ROUNDS * mean(play(mix, throws).flatMap((evening) => evening.map((places) => winOf(places, 0))));
  return {
    winsInAnEvening: Object.fromEntries(Object.entries(PLOYS).map(([name, throws]) => [name, winsWith(throws)])),
  };
}

// A mix that starts with `ploys-` has its first seat try each ploy.
for (const mix of mixes.length > 0 ? mixes : ['322111', '332211', '3111', '21111', 'ploys-322111', 'ploys-232111']) {
  const figures = mix.startsWith('ploys-') ? measurePloys(mix.slice('ploys-'.length)) : measureMix(mix);
  console.log(tidyJson({ playedBy: 'bots', game: game.id, mix, ...figures }));
}
