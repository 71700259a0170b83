import { createStore } from 'zustand';
import { clamp } from '#shared/engine/fixed.ts';
import type { Box, Cell, Size } from '../model/draft.ts';

/** In CSS pixels to a cell. */
const ZOOM_STEPS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96];
const FIT_MARGIN_PIXELS = 16;

export interface Viewpoint {
  /** The point of the level in the middle of the screen, in cells. */
  x: number;
  y: number;
  /** CSS pixels to a cell. */
  zoom: number;
  /** In CSS pixels. */
  screen: Size;
}

/** Which part of a level is on the screen. Its middle never leaves the level. */
export class Camera {
  readonly store = createStore<Viewpoint>(() => ({ x: 0, y: 0, zoom: 16, screen: { width: 0, height: 0 } }));
  private readonly level: () => Size;

  constructor(level: () => Size) {
    this.level = level;
  }

  get state(): Viewpoint {
    return this.store.getState();
  }

  /** In cells, with fractions. */
  get view(): Box {
    const { zoom, screen } = this.state;
    return { ...this.pointAt({ x: 0, y: 0 }), width: screen.width / zoom, height: screen.height / zoom };
  }

  /** The point of the level under a pixel of the screen. */
  pointAt(pixel: Cell): Cell {
    const { x, y, zoom, screen } = this.state;
    return { x: x + (pixel.x - screen.width / 2) / zoom, y: y + (pixel.y - screen.height / 2) / zoom };
  }

  centreOn({ x, y }: Cell, zoom = this.state.zoom): void {
    const { width, height } = this.level();
    this.store.setState({ x: clamp(x, 0, width), y: clamp(y, 0, height), zoom });
  }

  panBy(pixels: Cell): void {
    const { x, y, zoom } = this.state;
    this.centreOn({ x: x + pixels.x / zoom, y: y + pixels.y / zoom });
  }

  /** What is under `pixel` stays under it. */
  zoomTo(wanted: number, pixel?: Cell): void {
    const { x, y, zoom: before } = this.state;
    const zoom = clamp(wanted, ZOOM_STEPS[0] ?? 1, ZOOM_STEPS.at(-1) ?? 1);
    const pivot = pixel ? this.pointAt(pixel) : { x, y };
    this.centreOn({ x: pivot.x + ((x - pivot.x) * before) / zoom, y: pivot.y + ((y - pivot.y) * before) / zoom }, zoom);
  }

  zoomStep(direction: 1 | -1, pixel?: Cell): void {
    const { zoom } = this.state;
    const next = direction > 0 ? ZOOM_STEPS.find((step) => step > zoom) : ZOOM_STEPS.findLast((step) => step < zoom);
    this.zoomTo(next ?? zoom, pixel);
  }

  fit(): void {
    const { width, height } = this.level();
    const { screen } = this.state;
    const room = Math.min((screen.width - FIT_MARGIN_PIXELS) / width, (screen.height - FIT_MARGIN_PIXELS) / height);
    this.centreOn({ x: width / 2, y: height / 2 }, Math.max(1, Math.floor(room)));
  }

  /** Shows all of a small level, and the surroundings of a cell in a large one. */
  open(focus: Cell, leastZoom: number): void {
    this.fit();
    if (this.state.zoom >= leastZoom) return;
    const { width, height } = this.level();
    const within = (place: number, size: number, pixels: number) => {
      const half = Math.min(size, (pixels - FIT_MARGIN_PIXELS) / leastZoom) / 2;
      return clamp(place, half, size - half);
    };
    const { screen } = this.state;
    this.centreOn({ x: within(focus.x, width, screen.width), y: within(focus.y, height, screen.height) }, leastZoom);
  }
}
