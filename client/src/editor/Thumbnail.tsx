import { useEffect, useEffectEvent, useRef } from 'react';

interface ThumbnailProps {
  /** The picture is painted again when this changes. */
  version: unknown;
  paint(): HTMLCanvasElement | null | undefined | Promise<HTMLCanvasElement>;
  /** Without one it is decoration. */
  label?: string;
}

/** One after another, so that a page full of them stays quick to answer. */
let queue: Promise<unknown> = Promise.resolve();
const BATCH_MS = 8;
let batchEndsAt = 0;

async function takeTurn(): Promise<void> {
  if (performance.now() < batchEndsAt) return;
  await new Promise((resolve) => setTimeout(resolve));
  batchEndsAt = performance.now() + BATCH_MS;
}

/** A picture that is painted in code, once it has scrolled into view. */
export function Thumbnail({ version, paint, label }: ThumbnailProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const show = useEffectEvent(async (target: HTMLCanvasElement, _version: unknown) => {
    const image = await paint();
    if (!image) return;
    Object.assign(target, { width: image.width, height: image.height });
    target.getContext('2d')?.drawImage(image, 0, 0);
    target.dataset.enlarged = String(Math.max(image.width, image.height) <= target.clientWidth);
    target.dataset.painted = 'true';
  });
  useEffect(() => {
    const target = canvas.current as HTMLCanvasElement;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      queue = queue
        .then(takeTurn)
        .then(() => (target.isConnected ? show(target, version) : undefined))
        .catch(reportError);
    });
    observer.observe(target);
    return () => observer.disconnect();
  }, [version]);
  return (
    <canvas
      ref={canvas}
      className="thumbnail"
      width={2}
      height={1}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    />
  );
}
