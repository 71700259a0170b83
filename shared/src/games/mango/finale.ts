// The end of a Versus round. Each box that a player eats is also carried, and pays again at the post.
import { serveHelping } from './goods.ts';
import { earn } from './scoring.ts';
import { announce, type World } from './state.ts';
import { isFinale, isShmixman, keyOf } from './status.ts';
import { FINALE } from './tuning.ts';

/** Call it when the clock has moved. Everyone starts the finale with a full floor. */
export function openFinale(world: World): void {
  if (world.state.clock !== world.stage.finaleAt) return;
  serveHelping(world);
  world.emit({ type: 'finale', key: 0 });
  announce(world, { kind: 'finale' });
}

export function takeDeliveries(world: World): void {
  const { stage, state } = world;
  if (!isFinale(world)) return;
  for (const player of state.players) {
    if (player.load === 0 || !isShmixman(player) || stage.grid.squareUnder(player) !== stage.post) continue;
    const { seat, load, tally } = player;
    const points = earn(world, player, load * FINALE.pointsPerBox);
    player.load = 0;
    tally.delivered += load;
    world.emit({ type: 'delivered', key: keyOf(player, tally.delivered), seat, boxes: load, points });
    announce(world, { kind: 'delivered', seat, points });
  }
}
