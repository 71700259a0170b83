import { useLayoutEffect, useRef } from 'react';
import type { Bitmap } from '../art/bitmap.ts';
import './sprite.css';

/** A sprite in a page. Each of its pixels is `--dot` wide. Without a label, it is only decoration. */
export function Sprite({ bitmap, label }: { bitmap: Bitmap; label?: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(new ImageData(bitmap.bytes, bitmap.width, bitmap.height), 0, 0);
  }, [bitmap]);
  return (
    <canvas
      ref={canvas}
      className="worm-sprite"
      width={bitmap.width}
      height={bitmap.height}
      style={{ width: `calc(${bitmap.width} * var(--dot))` }}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    />
  );
}
