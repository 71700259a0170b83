import {
  Camera,
  DoubleSide,
  GLSL3,
  type MaterialParameters,
  Mesh,
  MultiplyBlending,
  NearestFilter,
  PlaneGeometry,
  RawShaderMaterial,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Area, Layers } from '../art/surface.ts';
import { Atlas } from './atlas.ts';
import { SpriteBatch } from './sprite-batch.ts';

/** As the camera pulls out, the targets grow by this many pixels at a time, and not in every frame. */
const GROWTH_PIXELS = 64;

/** A quad over the whole output that shows a target. `grid` is an offset and a scale, from fragments to texels. */
function sheetOf({ texture }: WebGLRenderTarget, grid: Vector4, blend: MaterialParameters = {}) {
  const material = new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: 'in vec3 position; void main() { gl_Position = vec4(position, 1.0); }',
    fragmentShader: `
      precision highp float;
      uniform sampler2D picture;
      uniform vec4 grid;
      out vec4 colour;
      void main() { colour = vec4(texelFetch(picture, ivec2((gl_FragCoord.xy - grid.xy) / grid.zw), 0).rgb, 1.0); }`,
    uniforms: { picture: { value: texture }, grid: { value: grid } },
    side: DoubleSide,
    forceSinglePass: true,
    depthTest: false,
    ...blend,
  });
  return Object.assign(new Mesh(new PlaneGeometry(2, 2), material), { frustumCulled: false });
}

const createTarget = () =>
  new WebGLRenderTarget(1, 1, { minFilter: NearestFilter, magFilter: NearestFilter, depthBuffer: false });

/** Draws at the art's own pixel size, then enlarges, by a whole number unless the camera has pulled out. A frame takes two to five draw calls. */
export class Screen {
  private readonly renderer: WebGLRenderer;
  private readonly atlas: Atlas;
  private readonly layers: Record<keyof Layers, SpriteBatch>;
  private readonly picture = createTarget();
  private readonly lightMap = createTarget();
  private readonly grid = new Vector4();
  private readonly enlarger = sheetOf(this.picture, this.grid);
  private readonly shader = sheetOf(this.lightMap, new Vector4(0, 0, 1, 1), {
    blending: MultiplyBlending,
    transparent: true,
    premultipliedAlpha: true,
  });
  private readonly camera = new Camera();
  private readonly listeners = new AbortController();

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.atlas = new Atlas(renderer);
    this.layers = {
      world: new SpriteBatch(this.atlas),
      light: new SpriteBatch(this.atlas),
      overlay: new SpriteBatch(this.atlas),
    };
    renderer.autoClear = false;
    renderer.domElement.addEventListener('webglcontextrestored', () => this.atlas.clear(), this.listeners);
  }

  /**
   * `zoom` is device pixels to one of the art's, and `area` is the part of the output to fill. `paint` must change
   * nothing, as it runs again if the atlas fills up meanwhile.
   */
  show({ left, top, ...size }: Area, zoom: number, area: Area, paint: (layers: Layers) => void): void {
    const { renderer, picture } = this;
    const { height } = renderer.domElement;
    const fitted = (pixels: number) =>
      Number.isInteger(zoom) ? pixels : Math.ceil(pixels / GROWTH_PIXELS) * GROWTH_PIXELS;
    const view = { left, top, width: fitted(size.width), height: fitted(size.height) };
    // Panes of different sizes take turns at the targets, which would otherwise be made anew several times a frame.
    if (area.height < height)
      Object.assign(view, {
        width: Math.max(view.width, picture.width),
        height: Math.max(view.height, picture.height),
      });
    for (const target of [this.picture, this.lightMap]) target.setSize(view.width, view.height);
    this.grid.set(area.left, height - area.top, zoom, -zoom);
    const { world, light, overlay } = this.layers;
    const gather = () => {
      for (const batch of [world, light, overlay]) batch.begin(view);
      paint(this.layers);
    };
    gather();
    if (this.atlas.isFull) {
      this.atlas.clear();
      gather();
    }
    if (world.end()) this.render(world.mesh, this.picture);
    if (light.end()) {
      this.render(light.mesh, this.lightMap);
      this.render(this.shader, this.picture);
    }
    if (overlay.end()) this.render(overlay.mesh, this.picture);
    renderer.setScissor(area.left, height - area.top - area.height, area.width, area.height);
    renderer.setScissorTest(true);
    this.render(this.enlarger, null);
    renderer.setScissorTest(false);
  }

  /** The canvas is shared, and may still show another match. */
  blank(): void {
    this.renderer.setRenderTarget(null);
    this.renderer.clearColor();
  }

  dispose(): void {
    this.listeners.abort();
    for (const batch of Object.values(this.layers)) batch.dispose();
    for (const { geometry, material } of [this.enlarger, this.shader]) {
      geometry.dispose();
      material.dispose();
    }
    for (const store of [this.picture, this.lightMap, this.atlas.texture]) store.dispose();
  }

  private render(mesh: Mesh, target: WebGLRenderTarget | null): void {
    this.renderer.setRenderTarget(target);
    this.renderer.render(mesh, this.camera);
  }
}
