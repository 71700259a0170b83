import { ShaderChunk } from 'three';

/** Those of Three's own materials that take no light, and two that it adds to other shaders itself. */
const SHADERS =
  /^(meshbasic|points|sprite|linedashed|background)_(vert|frag)$|^(colorspace|tonemapping)_pars_fragment$/;
const LEFT_OUT = '#error This shader is left out of the build by client/three-from-source.mjs';

const INCLUDE = /(?<=#include +<)\w+/g;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const INDENT_OR_BLANK_LINE = /^\s+/gm;

function shaderChunks() {
  const kept = new Set(Object.keys(ShaderChunk).filter((name) => SHADERS.test(name)));
  for (const name of kept) for (const included of ShaderChunk[name].match(INCLUDE) ?? []) kept.add(included);
  const texts = [...kept].map((name) => [
    name,
    ShaderChunk[name].replace(COMMENT, '').replace(INDENT_OR_BLANK_LINE, ''),
  ]);
  return `export const ShaderChunk = new Proxy(${JSON.stringify(Object.fromEntries(texts))}, {
    get: (chunks, name) => chunks[name] ?? ${JSON.stringify(LEFT_OUT)},
  });`;
}

/**
 * Builds Three.js from its source. Its own build is two modules, and a module is never split, so every game would
 * download the classes that any game uses. The games do their own lighting, so most of Three's shaders are left out.
 */
export function threeFromSource() {
  return {
    name: 'three-from-source',
    apply: 'build',
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
    load: { filter: { id: /three.src.renderers.shaders.ShaderChunk\.js$/ }, handler: shaderChunks },
  };
}
