import type { Phase } from '#shared/games/worminator/state.ts';
import { ACTORS, type ActorId, BOSS_STAGES } from '#shared/games/worminator/tables/actors.ts';
import { remember } from '../../../remember.ts';
import { isMotionReduced } from '../../../settings.ts';
import { useTicker } from '../../../ui/use-ticker.ts';
import { Bitmap } from '../art/bitmap.ts';
import { cycle } from '../art/lists.ts';
import { Sprite } from '../hud/Sprite.tsx';
import { actorSprite } from '../sprites/actors.ts';
import { WALK_FRAMES } from '../sprites/worm-parts.ts';

const FRAME_MS = 110;
const PATROL: Phase[] = ['move'];
const FIGHT: Phase[] = ['move', 'move', 'move', 'windUp', 'attack'];
const MARGIN = 8;

function routineOf(kind: ActorId): Phase[] {
  const { gun, mind, group, behaviour } = ACTORS[kind];
  return gun || mind || group === 'boss' || ['hopper', 'flameJet', 'boulder'].includes(behaviour) ? FIGHT : PATROL;
}

/** Every frame on a card of one size, so that the page does not shift. */
const cardOf = remember((kind: ActorId, phase: Phase, frame: number, stage: number) => {
  const { left, top, width, height } = actorSprite(kind);
  const card = new Bitmap({
    left: left - MARGIN,
    top: top - MARGIN,
    width: width + MARGIN * 3,
    height: height + MARGIN + 2,
  });
  card.draw(actorSprite(kind, phase, frame, stage), 0, 0);
  return card;
});

/** An actor going through its paces, unless the player has asked for less motion. */
export function AnimatedActor({ kind }: { kind: ActorId }) {
  const beat = useTicker(() => (isMotionReduced() ? 0 : Math.floor(performance.now() / FRAME_MS)));
  const routine = routineOf(kind);
  const round = Math.floor(beat / WALK_FRAMES / routine.length);
  const stage = ACTORS[kind].group === 'boss' ? round % BOSS_STAGES : 0;
  return <Sprite bitmap={cardOf(kind, cycle(routine, beat / WALK_FRAMES), beat % WALK_FRAMES, stage)} />;
}
