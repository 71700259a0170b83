import type { ReactNode } from 'react';
import './level-grid.css';

interface LevelTileProps {
  name: string;
  /** Its address. */
  picture: string;
  /** Lies on the picture's corner, as a medal does. */
  mark?: ReactNode;
  /** Under the name. */
  children?: ReactNode;
}

/** The face of a level in a grid. Put it in a link, a button or a label of the class `level-tile`. */
export function LevelTile({ name, picture, mark, children }: LevelTileProps) {
  return (
    <>
      <span className="level-tile-picture">
        <img src={picture} alt="" width={240} height={180} loading="lazy" />
      </span>
      <b>{name}</b>
      {mark && <span className="level-tile-mark">{mark}</span>}
      {children}
    </>
  );
}

/** Holds the place of a level that the player has yet to find, and tells nothing of it. */
export function SecretTile() {
  return (
    <div className="level-tile secret-tile">
      <span className="level-tile-picture" aria-hidden>
        ?
      </span>
      <b>A secret level</b>
    </div>
  );
}
