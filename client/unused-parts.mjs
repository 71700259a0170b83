import { normalizePath } from 'vite';

/** For a class that is only made when its feature is asked for. */
const absent = (name) =>
  `export function ${name}() { throw new Error('${name} is left out of the build by client/unused-parts.mjs'); }`;

/** What stands in for each module. The empty ones are called whether or not they are wanted. */
const STAND_INS = {
  '@colyseus/sdk/build/Auth.mjs': 'export class Auth {}',
  '@colyseus/sdk/build/HTTP.mjs': 'export class HTTP { constructor(_client, options) { this.options = options; } }',
  '@colyseus/sdk/build/input/RoomInput.mjs': absent('RoomInput'),
  '@colyseus/sdk/build/transport/H3Transport.mjs': absent('H3TransportTransport'),
  'three/src/extras/BackgroundBlurGenerator.js': absent('BackgroundBlurGenerator'),
  'three/src/extras/PMREMGenerator.js': absent('PMREMGenerator'),
  'three/src/renderers/shaders/DFGLUTData.js': 'export const getDFGLUT = () => null;',
  'three/src/renderers/WebGLCubeRenderTarget.js': absent('WebGLCubeRenderTarget'),
  'three/src/renderers/webgl/WebGLOutput.js': absent('WebGLOutput'),
  'three/src/renderers/webgl/WebGLShadowMap.js': 'export class WebGLShadowMap { enabled = false; render() {} }',
  'three/src/renderers/webxr/WebXRManager.js': `export class WebXRManager {
    enabled = false; isPresenting = false;
    addEventListener() {} removeEventListener() {} setAnimationLoop() {} getEnvironmentBlendMode() {} dispose() {}
  }`,
};

/**
 * Leaves out features that libraries import for everyone and that no game uses: Colyseus's own sign-in, matchmaking,
 * prediction and WebTransport, and Three's environment maps, tone-mapped output, shadows and headsets.
 */
export function withoutUnusedParts() {
  const unseen = new Set(Object.keys(STAND_INS));
  return {
    name: 'unused-parts',
    apply: 'build',
    load(id) {
      const path = normalizePath(id).split('/node_modules/').at(-1);
      unseen.delete(path);
      return STAND_INS[path];
    },
    buildEnd(error) {
      if (!error && unseen.size > 0) this.error(`An upgrade has moved these modules: ${[...unseen].join(', ')}`);
    },
  };
}
