import type { CSSProperties } from 'react';

/** The HUD's styles read a colour from this. */
export const tinted = (colour: string) => ({ '--tint': colour }) as CSSProperties;

export function Icon({ path, label }: { path: string | undefined; label?: string }) {
  return (
    <svg viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
      <path d={path} fill="currentColor" />
    </svg>
  );
}
