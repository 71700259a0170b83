// Hunt: one player is Shmixman, and all the others are Shmolluxes. Whoever catches him takes his place.
import { earn } from './scoring.ts';
import { announce, drawLots, type Player, type View, type World } from './state.ts';
import { isUp, isWithin, keyOf } from './status.ts';
import { COMEBACK, HUNT } from './tuning.ts';

/** The player who is Shmixman. */
export function runnerOf({ state }: View): Player | undefined {
  return state.players.find(({ isPresent, lives }) => isPresent && lives > 0);
}

/** Whether a hunter is near enough to see something. Walls do not matter, since hunters may look from above. */
export function isInHuntersSight(hunter: Player, thing: { x: number; y: number }): boolean {
  return isWithin(hunter, thing, HUNT.sight);
}

/** Those who closed in share in a catch, so that cutting Shmixman off pays as well as chasing him. */
export function payAssists(world: World, runner: Player, catcher: Player | null): void {
  for (const hunter of world.state.players) {
    if (hunter === catcher || hunter === runner || !isUp(hunter) || !isInHuntersSight(hunter, runner)) continue;
    const key = keyOf(hunter, hunter.tally.assists++);
    world.emit({ type: 'assist', key, seat: hunter.seat, points: earn(world, hunter, HUNT.assistPoints) });
  }
}

/** The hunters go back to the huts, or the new Shmixman would be surrounded from the start. */
export function takeOver(world: World, heir: Player): void {
  const { state, now } = world;
  for (const hunter of state.players) {
    if (hunter === heir) continue;
    Object.assign(hunter, { lives: 0, backAt: now + COMEBACK.downTicks, hasSteppedOut: false, effect: null });
  }
  state.turnBeganAt = now;
  heir.lives = 1;
  heir.safeUntil = now + COMEBACK.shieldTicks;
  world.emit({ type: 'takeOver', key: keyOf(heir, heir.tally.turns++), seat: heir.seat });
  announce(world, { kind: 'takeOver', seat: heir.seat });
}

/**
 * Shmixman has left, or one of the maze's own Shmolluxes has caught him. His place goes to whoever has had the fewest
 * turns, and back to him only if there is nobody else.
 */
export function fillVacancy(world: World): void {
  const { state, now } = world;
  if (runnerOf(world)) return;
  const present = state.players.filter(({ isPresent }) => isPresent);
  const candidates = present.some(isUp) ? present.filter(isUp) : present;
  const fewest = Math.min(...candidates.map(({ tally }) => tally.turns));
  const due = candidates.filter(({ tally }) => tally.turns === fewest);
  const heir = due[drawLots(state, ~now, Math.max(1, due.length))];
  if (heir) takeOver(world, heir);
}
