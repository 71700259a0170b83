import { BufferAttribute, BufferGeometry, DoubleSide, GLSL3, RawShaderMaterial, Sphere, Vector4 } from 'three';
import { InstanceBatch } from '../../../render/instance-batch.ts';
import { Bitmap } from '../art/bitmap.ts';
import { type Colour, WHITE } from '../art/colour.ts';
import { type Area, PLAIN, placeSprite, type Surface } from '../art/surface.ts';
import type { Atlas } from './atlas.ts';

const MOST_QUADS = 8192;
const USUAL_QUADS = 1024;

// A quad needs no transform, so the columns of its matrix hold its place on screen, its place in the atlas, a colour to
// paint it, and its opacity and cover.
const VERTEX_SHADER = `
  uniform vec4 view;
  in vec3 position;
  in mat4 instanceMatrix;
  out vec2 texel;
  flat out vec4 paintOut, blendOut;
  void main() {
    vec4 place = instanceMatrix[0], source = instanceMatrix[1];
    texel = source.xy + position.xy * source.zw;
    paintOut = instanceMatrix[2];
    blendOut = instanceMatrix[3];
    gl_Position = vec4((place.xy + position.xy * place.zw - view.xy) / view.zw * 2.0 - 1.0, 0.0, 1.0);
  }`;

// Colours leave premultiplied, so a glow is just a quad that covers nothing, and shares the one draw call.
const FRAGMENT_SHADER = `
  precision highp float;
  uniform sampler2D atlas;
  in vec2 texel;
  flat in vec4 paintOut, blendOut;
  out vec4 colour;
  void main() {
    vec4 art = texelFetch(atlas, ivec2(texel), 0);
    colour = vec4(mix(art.rgb, paintOut.rgb, paintOut.a), blendOut.y) * art.a * blendOut.x;
  }`;

const DOT = new Bitmap({ left: 0, top: 0, width: 1, height: 1 });
DOT.pixels.fill(WHITE);

/** Gathers sprites, in the order drawn, into one draw call. */
export class SpriteBatch implements Surface {
  private readonly atlas: Atlas;
  private readonly material: RawShaderMaterial;
  private readonly quads: InstanceBatch;
  private readonly view = new Vector4();

  constructor(atlas: Atlas) {
    this.atlas = atlas;
    const geometry = new BufferGeometry().setIndex([0, 1, 2, 2, 1, 3]);
    geometry.setAttribute('position', new BufferAttribute(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0), 3));
    this.material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      uniforms: { view: { value: this.view }, atlas: { value: atlas.texture } },
      transparent: true,
      premultipliedAlpha: true,
      side: DoubleSide,
      forceSinglePass: true,
      depthTest: false,
    });
    this.quads = new InstanceBatch(geometry, this.material, { capacity: USUAL_QUADS });
    // Three.js would otherwise work the bounds out from the matrices, which are not transforms.
    this.quads.mesh.boundingSphere = new Sphere();
  }

  get mesh() {
    return this.quads.mesh;
  }

  begin({ left, top, width, height }: Area): void {
    this.view.set(left, top, width, height);
    this.quads.clear();
  }

  draw(sprite: Bitmap, x: number, y: number, style = PLAIN): void {
    const { left, top, width, height } = placeSprite(sprite, x, y, style);
    const { view } = this;
    const isInView = left < view.x + view.z && left + width > view.x && top < view.y + view.w && top + height > view.y;
    const spot = isInView && this.quads.count < MOST_QUADS && this.atlas.spotOf(sprite);
    if (!spot) return;
    const { scaleX = 1, scaleY = 1, opacity = 1, paint = 0, glows } = style;
    let at = this.quads.add();
    const { floats } = this.quads;
    floats[at++] = left;
    floats[at++] = top;
    floats[at++] = width;
    floats[at++] = height;
    floats[at++] = spot.x + (scaleX < 0 ? sprite.width : 0);
    floats[at++] = spot.y + (scaleY < 0 ? sprite.height : 0);
    floats[at++] = sprite.width * Math.sign(scaleX);
    floats[at++] = sprite.height * Math.sign(scaleY);
    for (let shift = 0; shift < 32; shift += 8) floats[at++] = ((paint >>> shift) & 255) / 255;
    floats[at++] = opacity;
    floats[at] = glows ? 0 : 1;
  }

  fill(colour: Colour, x: number, y: number, width: number, height: number, style = PLAIN): void {
    this.draw(DOT, x, y, { scaleX: width, scaleY: height, paint: colour, opacity: style.opacity, glows: style.glows });
  }

  /** Whether there is anything to draw. */
  end(): boolean {
    return this.quads.flush();
  }

  dispose(): void {
    this.quads.dispose();
    this.material.dispose();
  }
}
