const SHADER = /(?<=\/\* glsl \*\/\s*`)[^`]*/g;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const INDENT_OR_BLANK_LINE = /^\s+/gm;

/**
 * Builds Three.js from its source. Its own build is two modules, and a module is never split, so every game would
 * download the classes that any game uses. The source's shaders still have their comments, which are taken out here.
 */
export function threeFromSource() {
  return {
    name: 'three-from-source',
    apply: 'build',
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
    transform: {
      filter: { id: /\.glsl\.js$/ },
      handler: (code) => code.replace(SHADER, (glsl) => glsl.replace(COMMENT, '').replace(INDENT_OR_BLANK_LINE, '')),
    },
  };
}
