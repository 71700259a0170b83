import { isMotionReduced } from '../../../settings.ts';
import { useTicker } from '../../../ui/use-ticker.ts';
import { LOGO_FRAMES, logoSprite } from '../sprites/logo.ts';
import { Sprite } from './Sprite.tsx';

const FRAME_MS = 120;

export function Logo() {
  const frame = useTicker(() => (isMotionReduced() ? 0 : Math.floor(performance.now() / FRAME_MS) % LOGO_FRAMES));
  return <Sprite bitmap={logoSprite(frame)} label="Worminator" />;
}
