// A hunter's screen shows their prey carrying on as before, until word of a turn has crossed the network. So a dodge at
// the last moment must get a little further clear than a touch, if carrying on would have met the hunter. The rules
// work that out from the prey's own inputs: a client claims nothing, and a slow line wins nothing. A bot sees
// exactly where its prey is, so it must touch.
import type { Controls } from '../../engine/input.ts';
import type { Player, World } from './state.ts';
import { facingOf, isUp, isWithin, overpowers } from './status.ts';
import { CONTACT, LATE_DODGE } from './tuning.ts';
import { gaitOf, walk } from './walking.ts';

function isHunted(world: World, prey: Player): boolean {
  for (const rival of world.state.players) {
    if (rival === prey || !isWithin(rival, prey, LATE_DODGE.huntedWithin)) continue;
    if (!world.stage.isBot[rival.seat] && isUp(rival) && overpowers(world, rival, prey)) return true;
  }
  return false;
}

/** Moves each course that a player has lately left on by a tick. Call it before the player takes up `hands`. */
export function followOldCourses(world: World, player: Player, hands: Readonly<Controls>): void {
  const { stage, now } = world;
  const { x, y, vx, vy, held, oldCourses } = player;
  const changesCourse = (hands.held | hands.pressed) !== held || hands.aim !== player.aim;
  player.held = hands.held;
  if (changesCourse && isHunted(world, player)) {
    oldCourses.push({ x, y, vx, vy, held, facing: facingOf(player), until: now + LATE_DODGE.ticks });
  }
  while (oldCourses[0] && oldCourses[0].until <= now) oldCourses.shift();
  for (const course of oldCourses) {
    course.facing = walk(stage.grid, course, course.facing, course.held, gaitOf(world, player));
  }
}

/** Whether a hunter who does not quite touch their prey would have, but for a dodge that came too late. */
export function hasDodgedTooLate({ stage }: World, prey: Player, hunter: Player): boolean {
  return (
    !stage.isBot[hunter.seat] &&
    isWithin(hunter, prey, LATE_DODGE.reach) &&
    prey.oldCourses.some((course) => isWithin(hunter, course, CONTACT.reach))
  );
}
