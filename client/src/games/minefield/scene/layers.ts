import { OrthographicCamera, type WebGLRenderer, Scene as World } from 'three';
import type { Size } from '#shared/games/minefield/grid.ts';
import { BackdropLayer } from './backdrop-layer.ts';
import { BoardLayer } from './board-layer.ts';
import { Sparks } from './sparks.ts';

/** All that Minefield draws on the canvas, in any mode, from the back to the front. */
export class Layers {
  readonly backdrop = new BackdropLayer();
  readonly board = new BoardLayer();
  readonly sparks = new Sparks();
  private readonly renderer: WebGLRenderer;
  private readonly world = new World();
  private readonly camera = new OrthographicCamera(0, 1, 0, -1, -1, 1);

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    const meshes = [this.backdrop.mesh, this.board.mesh, this.sparks.mesh];
    for (const [order, mesh] of meshes.entries()) mesh.renderOrder = order;
    this.world.add(...meshes);
  }

  /** It draws too: no frame comes until the countdown ends, and play should not then wait for a backdrop or a shader. */
  resize(screen: Size): void {
    this.camera.right = screen.width;
    this.camera.bottom = -screen.height;
    this.camera.updateProjectionMatrix();
    this.backdrop.update(screen);
    this.render();
  }

  render(): void {
    this.renderer.render(this.world, this.camera);
  }

  dispose(): void {
    for (const layer of [this.backdrop, this.board, this.sparks]) layer.dispose();
  }
}
