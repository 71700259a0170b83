// What a player's prediction may not show until the server confirms it, because a teammate could still undo it.
import type { Contests, Prediction } from '../../engine/rules.ts';
import type { WormEvent } from './events.ts';
import { isPresent } from './queries.ts';
import type { WormTypes } from './state.ts';

type Guess = Prediction<WormTypes>;

function hasTeammates({ confirmed, seat }: Guess): boolean {
  return confirmed.state.heroes.some((hero) => isPresent(hero) && hero.seat !== seat);
}

/** Shots, jumps and blasts are never held back: they are how the picture moves, and nobody cheers them. */
function isContested(guess: Guess, event: WormEvent): boolean {
  const { seat, predicted } = guess;
  if (!hasTeammates(guess)) return false;
  switch (event.type) {
    // Enemies go for whoever is nearest and fall to anyone's shots, so a player's own fall hangs on the team too.
    case 'downed':
    case 'revived':
    case 'restarted':
    case 'cleared':
      return true;
    case 'hurt':
    case 'exited':
    case 'took':
    case 'foundSecret':
    case 'spelledWord':
      return event.seat !== seat;
    case 'scored':
      return event.by !== seat;
    case 'killed':
      return predicted.state.actors.find(({ id }) => id === event.id)?.blame !== seat;
    default:
      return false;
  }
}

function withhold(guess: Guess): void {
  if (!hasTeammates(guess)) return;
  const { state } = guess.predicted;
  const known = guess.confirmed.state;
  state.outcome = known.outcome;
  if (known.restartTicks === null) state.restartTicks = null;
  for (const event of guess.contested) {
    if (event.type === 'scored') state.score -= event.points;
    if (event.type === 'took') Object.assign(state, { items: known.items, letters: known.letters });
    if (event.type !== 'downed' && event.type !== 'revived' && event.type !== 'exited' && event.type !== 'hurt')
      continue;
    const [hero, was] = [state.heroes[event.seat], known.heroes[event.seat]];
    if (hero && was) Object.assign(hero, { status: was.status, ticksInStatus: was.ticksInStatus, health: was.health });
  }
  if (known.exitTicks === null && state.heroes[guess.seat]?.status !== 'exited') state.exitTicks = null;
}

export const contests: Contests<WormTypes> = { isContested, withhold };
