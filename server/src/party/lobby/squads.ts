import type { Entrant } from '../play/contract.ts';
import { entrantsOf, isBot } from './member.ts';
import type { Member } from './state.ts';

/** As few squads as seat all the people, and as even as can be. Bots fill the seats that are left. */
export function formSquads(players: readonly Member[], seatsEach: number): Entrant[][] {
  const people = players.filter((member) => !isBot(member)).map(entrantsOf);
  const squads: Entrant[][] = Array.from({ length: Math.ceil(people.flat().length / seatsEach) }, () => []);
  for (const entrants of [...people, ...players.filter(isBot).map(entrantsOf)]) {
    // One member's seats share a screen, so they stay together.
    const smallest = squads.reduce((best, squad) => (squad.length < best.length ? squad : best));
    if (smallest.length + entrants.length <= seatsEach) smallest.push(...entrants);
    else if (people.includes(entrants)) squads.push(entrants);
  }
  return squads;
}
