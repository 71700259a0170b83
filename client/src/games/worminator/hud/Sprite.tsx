import { type Ref, useCallback } from 'react';
import type { Bitmap } from '../art/bitmap.ts';
import './sprite.css';

/** Each of its pixels is `--dot` wide. */
export function paintSprite(canvas: HTMLCanvasElement, { bytes, width, height }: Bitmap): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.style.width = `calc(${width} * var(--dot))`;
  canvas.getContext('2d')?.putImageData(new ImageData(bytes, width, height), 0, 0);
}

/** For a `ref` to paint on. Without a label, it is only decoration. */
export function SpriteCanvas({ ref, label }: { ref: Ref<HTMLCanvasElement>; label?: string }) {
  return <canvas ref={ref} className="worm-sprite" role="img" aria-label={label} aria-hidden={!label} />;
}

/** A sprite in a page. */
export function Sprite({ bitmap, label }: { bitmap: Bitmap; label?: string }) {
  const paint = useCallback(
    (canvas: HTMLCanvasElement | null) => void (canvas && paintSprite(canvas, bitmap)),
    [bitmap],
  );
  return <SpriteCanvas ref={paint} label={label} />;
}
