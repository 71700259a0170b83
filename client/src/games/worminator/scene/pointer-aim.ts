import { angleOf } from '#shared/engine/angles.ts';
import { NOT_POINTING, pointing } from '#shared/games/worminator/heroes/aiming.ts';
import type { Controller } from '../../../input/controller.ts';
import { Axis } from '../../../input/gamepad.ts';
import type { Point } from '../../contract.ts';

const STICK_DEAD_ZONE = 0.45;
/** After a click, the mouse aims until it has lain still for this long. Then the direction keys aim again. */
const MOUSE_REST_MS = 2000;

/** Turns a mouse, a right stick or a finger on Fire into `Controls.aim`. All come to the same eight ways. */
export class PointerAim {
  /** How far the finger on Fire has been dragged, if it has. */
  drag: Point | null = null;
  /** Where the hero's gun is on the surface, in CSS pixels. */
  shoulder: Point = { x: 0, y: 0 };
  private readonly controller: Controller;
  private readonly listeners = new AbortController();
  private mouse: Point = { x: 0, y: 0 };
  private isMouseDown = false;
  private mouseRestsAtMs = 0;

  constructor(surface: HTMLElement, controller: Controller) {
    this.controller = controller;
    const { signal } = this.listeners;
    const track = ({ clientX, clientY, buttons }: MouseEvent) => {
      if (!this.isMouseAiming) return;
      const { left, top } = surface.getBoundingClientRect();
      this.mouse = { x: clientX - left, y: clientY - top };
      this.isMouseDown = buttons !== 0;
      this.mouseRestsAtMs = performance.now() + MOUSE_REST_MS;
    };
    const takeOver = (event: MouseEvent) => {
      this.isMouseDown = event.button === 0;
      track(event);
    };
    surface.addEventListener('mousedown', takeOver, { signal });
    addEventListener('mousemove', track, { signal });
    addEventListener('mouseup', track, { signal });
    addEventListener('blur', () => this.releaseMouse(), { signal });
  }

  /** `isFiring` with no mouse button down means that the player fires by key, and so aims by key. */
  read(isFiring: boolean): number {
    if (isFiring && !this.isMouseDown) this.releaseMouse();
    const lean = this.drag ?? this.stickLean() ?? this.mouseLean();
    return lean ? pointing(angleOf(lean.x, lean.y)) : NOT_POINTING;
  }

  dispose(): void {
    this.listeners.abort();
  }

  private get isMouseAiming(): boolean {
    return this.controller.hasKeys && (this.isMouseDown || performance.now() < this.mouseRestsAtMs);
  }

  private releaseMouse(): void {
    this.isMouseDown = false;
    this.mouseRestsAtMs = 0;
  }

  private stickLean(): Point | undefined {
    return this.controller
      .pads()
      .map(({ axes }) => ({ x: axes[Axis.RightX] ?? 0, y: axes[Axis.RightY] ?? 0 }))
      .find(({ x, y }) => Math.hypot(x, y) > STICK_DEAD_ZONE);
  }

  private mouseLean(): Point | null {
    return this.isMouseAiming ? { x: this.mouse.x - this.shoulder.x, y: this.mouse.y - this.shoulder.y } : null;
  }
}
