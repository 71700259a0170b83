import { Color, DataTexture, ShaderMaterial, type Texture, Vector2, Vector4 } from 'three';
import { Face } from '#shared/games/minefield/faces.ts';
import type { Size } from '#shared/games/minefield/grid.ts';
import { BADGES, PALETTE } from '../../../palette.ts';
import { ACCENT, ICE, PAPER } from '../art/colours.ts';
import { ATLAS_COLUMNS, paintAtlas } from '../art/tiles.ts';
import type { Cue } from '../input/touch.ts';
import { createQuad, crispTexture, placeQuad } from './quad.ts';
import type { Viewport } from './viewport.ts';

/** Each cell is one texel, whose four bytes are these. */
export const Channel = { Tile: 0, Trace: 1, Warning: 2, Mark: 3 } as const;
export const CHANNELS = 4;
/** A cell that a teammate opened or flagged adds `Owner` for each place that their badge has in the list, from 1. */
export const Mark = { Hover: 1, Cursor: 2, Owner: 4 } as const;

/** How far an open cell's paper goes towards its opener's colour, and how far across a flag's corner of it reaches. */
const OWNER = { tint: 0.3, corner: 0.4 } as const;

/** In cells from its middle: where the long press's ring starts, and where it closes to, between the numbers. */
const CUE_REACH = { widest: 2.3, closed: 1.5 } as const;

/** Painting the tiles is most of a frame's work, so the old ones are stretched until a zoom has rested this long. */
const ZOOM_REST_MS = 100;

/** The tiles are copied to the screen as they were painted, so the shader works in sRGB throughout. */
const rgb = (colour: string) => `vec3(${new Color(colour).convertLinearToSRGB().toArray().join()})`;

const VERTEX_SHADER = `
  varying vec2 onScreen;
  void main() {
    vec4 world = modelMatrix * vec4(position, 1.0);
    onScreen = vec2(world.x, -world.y);
    gl_Position = projectionMatrix * viewMatrix * world;
  }`;

const FRAGMENT_SHADER = `
  uniform sampler2D cells;
  uniform sampler2D atlas;
  uniform vec2 origin;
  uniform int cellSize;
  uniform int tileSize;
  uniform float frost;
  uniform vec4 cue; // Its middle, its reach, and whether it has closed.
  varying vec2 onScreen;
  const vec3 badges[${BADGES.length}] = vec3[](${BADGES.map(({ colour }) => rgb(colour)).join()});
  void main() {
    ivec2 onBoard = ivec2(onScreen - origin);
    ivec2 inCell = onBoard % cellSize;
    vec4 cell = texelFetch(cells, onBoard / cellSize, 0);
    int tile = int(cell.r * 255.0 + 0.5);
    int marks = int(cell.a * 255.0 + 0.5);
    int mark = marks % ${Mark.Owner};
    int owner = marks / ${Mark.Owner};
    ivec2 corner = ivec2(tile % ${ATLAS_COLUMNS}, tile / ${ATLAS_COLUMNS}) * tileSize;
    vec3 colour = texelFetch(atlas, corner + inCell * tileSize / cellSize, 0).rgb;

    if (owner > 0 && tile < ${Face.Covered}) colour *= mix(vec3(1.0), badges[owner - 1] / ${rgb(PAPER.face)}, ${OWNER.tint});
    bool isInCorner = float(2 * cellSize - inCell.x - inCell.y) < float(cellSize) * ${OWNER.corner} + 2.0;
    if (owner > 0 && tile >= ${Face.Covered} && isInCorner) colour = badges[owner - 1];

    // The trace and the frost multiply, so that a number stays as legible under them as without.
    colour *= mix(vec3(1.0), ${rgb(ACCENT)}, cell.g * 0.6);
    colour = mix(colour, colour * ${rgb(ICE)} + vec3(0.05, 0.09, 0.2), frost);
    colour = mix(colour, ${rgb(PALETTE.danger)}, cell.b * 0.7);
    if (mark == ${Mark.Hover}) colour += 0.07;

    int line = max(2, cellSize / 11);
    int toEdge = min(min(inCell.x, inCell.y), cellSize - 1 - max(inCell.x, inCell.y));
    if (mark == ${Mark.Cursor} && toEdge <= line) colour = toEdge < line ? ${rgb(PALETTE.action)} : ${rgb(PALETTE.ink)};

    vec2 fromCue = abs(onScreen - cue.xy);
    if (cue.z > 0.0 && abs(max(fromCue.x, fromCue.y) - cue.z) < float(line) * (0.5 + cue.w)) {
      colour = mix(${rgb(ACCENT)}, ${rgb(PALETTE.action)}, cue.w);
    }
    gl_FragColor = vec4(colour, 1.0);
  }`;

/** The whole board in one draw call, whatever its size. */
export class BoardLayer {
  private readonly uniforms = {
    cells: { value: null as DataTexture | null },
    atlas: { value: null as Texture | null },
    origin: { value: new Vector2() },
    cellSize: { value: 0 },
    tileSize: { value: 0 },
    frost: { value: 0 },
    cue: { value: new Vector4() },
  };
  readonly mesh = createQuad(
    new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      depthTest: false,
    }),
  );
  private zoom = { cellSize: 0, restsAtMs: 0 };

  constructor() {
    // Off the screen, but drawn, so that its shader is ready before there is a board to show.
    this.mesh.position.y = 1;
    this.mesh.frustumCulled = false;
  }

  /** The size is as shown, so it changes when the board turns. */
  setCells({ width, height }: Size, texels: Uint8Array): void {
    const { cells } = this.uniforms;
    if (cells.value?.image.width !== width || cells.value.image.height !== height) {
      cells.value?.dispose();
      cells.value = new DataTexture(texels, width, height);
    }
    cells.value.image.data = texels;
    cells.value.needsUpdate = true;
  }

  /** Call it once a frame. True if the tiles look different now. */
  fitTiles(cellSize: number, nowMs: number): boolean {
    const { atlas, tileSize } = this.uniforms;
    if (cellSize !== this.zoom.cellSize) this.zoom = { cellSize, restsAtMs: nowMs + ZOOM_REST_MS };
    if (cellSize === tileSize.value || (atlas.value && nowMs < this.zoom.restsAtMs)) return false;
    atlas.value?.dispose();
    atlas.value = Object.assign(crispTexture(paintAtlas(cellSize)), { flipY: false });
    tileSize.value = cellSize;
    return true;
  }

  show(viewport: Viewport, isFrozen: boolean, cue: Cue | null): void {
    const { uniforms } = this;
    const { cellSize, origin } = viewport;
    uniforms.cellSize.value = cellSize;
    uniforms.origin.value.set(origin.x, origin.y);
    uniforms.frost.value = Number(isFrozen);
    uniforms.cue.value.setScalar(0);
    if (cue) {
      const { x, y } = viewport.middleOf(cue.cell);
      const reach = CUE_REACH.widest + (CUE_REACH.closed - CUE_REACH.widest) * cue.progress;
      uniforms.cue.value.set(x, y, reach * cellSize, Math.floor(cue.progress));
    }
    placeQuad(this.mesh, viewport.window);
  }

  dispose(): void {
    this.uniforms.cells.value?.dispose();
    this.uniforms.atlas.value?.dispose();
    this.mesh.material.dispose();
    this.mesh.geometry.dispose();
  }
}
