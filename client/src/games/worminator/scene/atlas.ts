import { DataTexture, Vector2, type WebGLRenderer } from 'three';
import type { Bitmap } from '../art/bitmap.ts';

const SIZE = 2048;
/** Heights are rounded up to this, so that sprites of about one height share a shelf. */
const SHELF_STEP = 16;

/** One texture for everything. A bitmap is copied in when it is first drawn, and must not change after that. */
export class Atlas {
  readonly texture = new DataTexture(null, SIZE, SIZE);
  /** A bitmap has found no room since the last `clear`. */
  isFull = false;
  private readonly renderer: WebGLRenderer;
  private spots = new WeakMap<Bitmap, Vector2>();
  /** By height: where the next bitmap on that shelf goes. */
  private readonly shelves = new Map<number, Vector2>();
  private nextShelfY = 0;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.texture.source.dataReady = false;
    this.texture.needsUpdate = true;
  }

  spotOf(bitmap: Bitmap): Vector2 | undefined {
    return this.spots.get(bitmap) ?? this.add(bitmap);
  }

  clear(): void {
    this.spots = new WeakMap();
    this.shelves.clear();
    this.nextShelfY = 0;
    this.isFull = false;
  }

  private add(bitmap: Bitmap): Vector2 | undefined {
    const height = Math.ceil(bitmap.height / SHELF_STEP) * SHELF_STEP;
    let shelf = this.shelves.get(height);
    if (!shelf || shelf.x + bitmap.width > SIZE) {
      this.isFull ||= this.nextShelfY + height > SIZE;
      if (this.isFull) return undefined;
      shelf = new Vector2(0, this.nextShelfY);
      this.shelves.set(height, shelf);
      this.nextShelfY += height;
    }
    const spot = shelf.clone();
    shelf.x += bitmap.width;
    this.spots.set(bitmap, spot);
    this.renderer.copyTextureToTexture(
      new DataTexture(bitmap.bytes, bitmap.width, bitmap.height),
      this.texture,
      null,
      spot,
    );
    return spot;
  }
}
