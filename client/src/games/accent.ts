import type { CSSProperties } from 'react';
import { cabinetOf } from './registry.ts';

/** A style that colours everything inside it for one game. */
export function accentOf(game: string): CSSProperties {
  return { '--accent': cabinetOf(game).accent } as CSSProperties;
}
