import { portraitOf } from './canvas/portrait.ts';
import { loadKit } from './load-kit.ts';
import { Thumbnail } from './Thumbnail.tsx';
import '../levels/levels.css';

interface LevelPictureProps {
  game: string;
  /** It is painted again when this changes. */
  version: unknown;
  /** Called once the picture has scrolled into view. It may answer with a promise. */
  getLevel(): unknown;
  label?: string;
}

/** Painted from the level itself with its game's art, so it can show nothing that is not in the level. */
export function LevelPicture({ game, version, getLevel, label }: LevelPictureProps) {
  async function paint(): Promise<HTMLCanvasElement> {
    const [kit, level] = await Promise.all([loadKit(game), getLevel()]);
    return portraitOf(kit, kit.toDraft(level));
  }
  return (
    <div className="level-picture">
      <Thumbnail version={version} paint={paint} label={label} />
    </div>
  );
}
