// What a player's prediction may not show until the server confirms it, because a rival could still undo it.
import type { Contests, Prediction } from '../../engine/rules.ts';
import { reachOf } from './effects.ts';
import { DRAWS, ITEMS, type ItemId } from './items.ts';
import { topSpeedOfShmolluxes } from './shmolluxes.ts';
import type { MangoEvent, MangoTypes, Player } from './state.ts';
import { eatsShmolluxes, hasGoods, isOut, isShielded, isUnder, isUp, isWithin, overpowers } from './status.ts';
import { CONTACT, SQUARE, WALK } from './tuning.ts';

type Guess = Prediction<MangoTypes>;
type Point = { x: number; y: number };

/** Two bodies further apart than this neither touch nor stand on one square. */
const SAME_SQUARE = SQUARE * 1.5;

/** As last confirmed. Bots are rivals too, since only the server knows what they will do. */
function rivalsOf({ confirmed, seat }: Guess): Player[] {
  return confirmed.state.players.filter((player) => player.isPresent && player.seat !== seat);
}

function ticksAhead({ predicted, confirmed }: Guess): number {
  return predicted.now + 1 - confirmed.now;
}

/** Whether a rival can by now have come that near to a point, on foot or through a whirlpool, whatever they pressed. */
function mayBeWithin(guess: Guess, rival: Player, point: Point, reach: number): boolean {
  const { grid, gates } = guess.confirmed.stage;
  const mayRush = isUnder(rival, 'highSpeed') || rival.stock.some((charge) => charge?.item === 'highSpeed');
  const walked = WALK.speed * (mayRush ? 2 : 1) * ticksAhead(guess);
  if (isWithin(rival, point, reach + walked)) return true;
  for (const [gate, twin] of gates) {
    const mayEnter = isWithin(rival, grid.centreOf(gate), SQUARE + walked);
    if (mayEnter && isWithin(grid.centreOf(twin), point, reach + walked)) return true;
  }
  return false;
}

/** Whether a rival can by now have picked up an item, or one that may turn into it. */
function mayHaveFound(guess: Guess, rival: Player, wanted: ItemId): boolean {
  const { confirmed } = guess;
  for (const [square, { item }] of confirmed.stage.items) {
    if ((item !== wanted && !DRAWS[item]?.includes(wanted)) || !hasGoods(confirmed, square)) continue;
    if (mayBeWithin(guess, rival, confirmed.stage.grid.centreOf(square), SQUARE)) return true;
  }
  return false;
}

/** Whether the player may have been caught. Shmolluxes count, since where they go depends on everyone. */
function mayBeCaught(guess: Guess, me: Player): boolean {
  const { confirmed, predicted } = guess;
  if (isShielded(me, predicted.now)) return false;
  const isHuntedBy = (rival: Player) =>
    (overpowers(predicted, rival, me) && mayBeWithin(guess, rival, me, SAME_SQUARE)) ||
    rival.stock.some((charge) => charge?.item === 'shockwave' && mayBeWithin(guess, rival, me, reachOf(charge)));
  if (rivalsOf(guess).some(isHuntedBy)) return true;
  if (eatsShmolluxes(me, predicted.now)) return false;
  const reach = CONTACT.reach + topSpeedOfShmolluxes(confirmed.stage) * ticksAhead(guess);
  return confirmed.state.shmolluxes.some((shmollux) => isOut(shmollux, predicted.now) && isWithin(shmollux, me, reach));
}

/** Whether a rival may have been first to the player's square, or have bumped or frozen them on their way to it. */
function mayBeBeaten(guess: Guess, me: Player): boolean {
  return rivalsOf(guess).some(
    (rival) => mayBeWithin(guess, rival, me, SAME_SQUARE) || (isUp(rival) && mayHaveFound(guess, rival, 'frozen')),
  );
}

/** Whether an event changes a seat's lives, powers or stock. */
function changesFortunes(event: MangoEvent, seat: number): boolean {
  if (event.type === 'caught') return event.seat === seat || event.by === seat;
  if (event.type === 'takeOver') return true;
  return (event.type === 'pickUp' || event.type === 'fire') && event.seat === seat;
}

function isContested(guess: Guess, event: MangoEvent): boolean {
  const { seat, predicted, contested } = guess;
  const me = predicted.state.players[seat];
  if (!me || rivalsOf(guess).length === 0) return false;
  if (!('seat' in event) || event.seat !== seat) return true;
  const followsFromDoubt = contested.some((earlier) => earlier.type === 'helping' || changesFortunes(earlier, seat));
  switch (event.type) {
    case 'caught':
    case 'shmolluxEaten':
    case 'reachedPost':
    case 'delivered':
    case 'assist':
    case 'revived':
    case 'takeOver':
      return true;
    case 'box':
    case 'pickUp':
      return followsFromDoubt || mayBeBeaten(guess, me) || mayBeCaught(guess, me);
    case 'fire':
    case 'hutDestroyed':
      return followsFromDoubt || mayBeCaught(guess, me);
    default:
      // A bump or a whirlpool moves the player, who must be told why at once, and neither wins anything.
      return false;
  }
}

/** Takes one event's outcome off a player, and no more, since what else they have just gained may be on show already. */
function undo(event: MangoEvent, player: Player, known: Player): void {
  const { lives, backAt, effect, gumUntil, stock, run, load } = known;
  if (event.type === 'caught') Object.assign(player, { lives, backAt, effect, gumUntil, run, load });
  if (event.type === 'delivered') player.load += event.boxes;
  if (event.type !== 'pickUp' && event.type !== 'fire') return;
  const item = event.type === 'fire' ? event.charge.item : event.item;
  const { slot, lasts } = ITEMS[item];
  if (slot !== undefined) player.stock[slot] = stock[slot] ?? null;
  if (event.type === 'pickUp') return;
  if (lasts) player.effect = effect;
  if (item === 'shmixGum') player.gumUntil = gumUntil;
  if (item === 'life') player.lives = lives;
  if (item === 'loseBonus') Object.assign(player, { effect, stock: [...stock] });
}

/** Everyone stays where the prediction has them, so a catch that is still a guess shows as a short standstill. */
function withhold(guess: Guess): void {
  const { predicted, confirmed, contested } = guess;
  if (rivalsOf(guess).length === 0) return;
  predicted.state.ending = confirmed.state.ending;
  for (const known of confirmed.state.players) {
    const player = predicted.state.players[known.seat] as Player;
    for (const event of contested) if ('seat' in event && event.seat === known.seat) undo(event, player, known);
    if (contested.some(({ type }) => type === 'takeOver')) player.backAt = known.backAt;
    // Only a rival puts a player on ice, and a Shmollux's lives can come back through a catch.
    if (known.seat === guess.seat) player.icedUntil = known.icedUntil;
    if (known.lives === 0 && player.lives > 0) Object.assign(player, { lives: 0, safeUntil: known.safeUntil });
  }
}

export const contests: Contests<MangoTypes> = { isContested, withhold };
