import { SRGBColorSpace, WebGLRenderer } from 'three';
import { PALETTE } from '../palette.ts';

let shared: WebGLRenderer | undefined;

function createRenderer(): WebGLRenderer {
  const context = (options: WebGLContextAttributes) => document.createElement('canvas').getContext('webgl2', options);
  // Smooth edges halve the frame rate where there is no graphics card to draw them.
  const gl =
    context({ alpha: false, failIfMajorPerformanceCaveat: true }) ?? context({ alpha: false, antialias: false });
  if (!gl) throw new Error('The games need WebGL 2, which this browser does not have or has turned off.');
  return new WebGLRenderer({ canvas: gl.canvas, context: gl });
}

/** The page's one renderer, as new. Browsers allow few WebGL contexts, and an evening has many rounds. */
export function borrowRenderer(): WebGLRenderer {
  shared ??= createRenderer();
  shared.setRenderTarget(null);
  shared.setScissorTest(false);
  shared.setClearColor(PALETTE.ink);
  shared.autoClear = true;
  shared.sortObjects = true;
  shared.outputColorSpace = SRGBColorSpace;
  shared.clear();
  return shared;
}
