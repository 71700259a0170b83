// Records the ghosts of Mango Quest's medals. Worminator's are its walkthroughs. See docs/developing/contributing.md.
import { writeFileSync } from 'node:fs';
import { fromUint8Array } from 'js-base64';
import { Referee } from '#shared/engine/referee.ts';
import { mango } from '#shared/games/mango/game.ts';
import { type GHOSTS, ghostSetupOf } from '#shared/games/mango/ghosts.ts';
import { QUEST_LEVELS } from '#shared/games/mango/levels.ts';
import type { Maze } from '#shared/games/mango/maze.ts';

const FILE = 'shared/src/games/mango/ghosts.json';
/** The ghost is the fastest of this many clears by the strongest bot. */
const CLEARS = 3;
const MOST_TRIES = 40;

function clearsOf(levelId: string): (typeof GHOSTS)[string][] {
  const setup = ghostSetupOf(levelId);
  const clears = [];
  for (let seed = 1; seed <= MOST_TRIES && clears.length < CLEARS; seed++) {
    const referee = new Referee(mango, { ...setup, level: setup.level as Maze, seats: [{ bot: 3 }] }, String(seed));
    referee.advanceTo(Number.POSITIVE_INFINITY);
    const result = referee.match.result();
    const time = result?.seats[0]?.stats.time;
    if (!result?.finished || time === undefined) continue;
    const { inputs, length } = referee.recording();
    clears.push({ time, seed: String(seed), ticks: length, inputs: fromUint8Array(inputs) });
  }
  return clears;
}

const ghosts = QUEST_LEVELS.map(({ id }) => {
  const [fastest] = clearsOf(id).sort((a, b) => a.time - b.time);
  if (!fastest) throw new Error(`The bot did not clear ${id} in ${MOST_TRIES} tries.`);
  console.log(`${id}: ${fastest.time / 1000} s`);
  return [id, fastest];
});
writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(ghosts), null, 2)}\n`);
