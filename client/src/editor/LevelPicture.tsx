import { paintLevel } from './paint-level.ts';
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

export function LevelPicture({ game, version, getLevel, label }: LevelPictureProps) {
  return (
    <div className="level-picture">
      <Thumbnail version={version} paint={() => paintLevel(game, getLevel())} label={label} />
    </div>
  );
}
