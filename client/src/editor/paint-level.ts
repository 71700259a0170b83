import { portraitOf } from './canvas/portrait.ts';
import { loadKit } from './load-kit.ts';

/** Painted from the level with its game's art, so it shows nothing that is not in it. `level` may be a promise. */
export async function paintLevel(game: string, level: unknown): Promise<HTMLCanvasElement> {
  const [kit, loaded] = await Promise.all([loadKit(game), level]);
  return portraitOf(kit, kit.toDraft(loaded));
}
