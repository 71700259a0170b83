// The light and the air, as every material of the maze sees them.
import { Color, ShaderMaterial, type ShaderMaterialParameters, type Texture, Vector2 } from 'three';
import { LAMP } from '../art/theme.ts';

/** What every material of one scene shares. */
export function createUniforms() {
  return {
    mazeSize: { value: new Vector2() },
    surfaces: { value: null as Texture | null },
    lampLight: { value: null as Texture | null },
    spill: { value: null as Texture | null },
    ambient: { value: new Color() },
    /** An index into `SKIES`. */
    sky: { value: 0 },
    moatDeep: { value: new Color() },
    moatBright: { value: new Color() },
    /** The walls are drawn at this share of their height, so that a camera above sees over them. */
    relief: { value: 1 },
    /** Where the shown player stands. The haze is measured from there. */
    focus: { value: new Vector2() },
    // Dark, because it is also the whole picture for the frames that a maze takes to build.
    haze: { value: new Color(0) },
    /** Where the haze starts, and where it hides everything. */
    hazeRange: { value: new Vector2() },
    /** From 0 to 1: how far Deep fog, Night or a hunter's dark has closed in. It hides even what the haze does not. */
    fog: { value: 0 },
    night: { value: 0 },
    frost: { value: 0 },
    /** From 0 to 1: how far ShmixGum has taken over the light. It spreads in rings from whoever chews it. */
    frenzy: { value: 0 },
    frenzyColour: { value: new Color() },
    frenzySource: { value: new Vector2() },
    /** For whatever flows. It stands still with reduced motion. */
    seconds: { value: 0 },
    /** 0 is the blackness of being caught. */
    exposure: { value: 1 },
  };
}

export type Uniforms = ReturnType<typeof createUniforms>;

const COMMON = /* glsl */ `
  uniform vec2 mazeSize, hazeRange, focus, frenzySource;
  uniform sampler2D lampLight, spill;
  uniform vec3 ambient, haze, frenzyColour;
  uniform float fog, night, frost, frenzy, exposure, relief, seconds;
  varying vec3 vPlace, vNormal, vPaint;
  const vec3 SUN = vec3(-0.6, 0.7, 0.39);
  const vec3 LUMA = vec3(0.3, 0.55, 0.15);
  const float LAMP_HEIGHT = ${LAMP.height};
  const float LAMP_GAIN_ON_WALLS = 1.15;
  // Floors are dark, so that actors stand out, and it takes more light to make a pool on one.
  const float LAMP_GAIN_ON_FLOORS = 3.2;
  // The tops of the walls are brighter than any floor, which is what makes a maze readable from above.
  const float LIGHT_ON_TOPS = 0.42;
  const float RINGS_PER_SQUARE = 0.18;
  const float RINGS_PER_SECOND = 1.1;
  const vec3 BETWEEN_RINGS = vec3(0.42, 0.3, 1.05);

  float hazeAt(vec3 place) {
    return smoothstep(hazeRange.x, hazeRange.y, distance(place.xz, focus));
  }

  // Frozen turns everything to ice. Night leaves a fifth of the light, and most of what glows: eyes, windows, lamps.
  vec3 graded(vec3 colour, float glow) {
    float grey = dot(colour, LUMA);
    vec3 iced = mix(colour, vec3(0.02, 0.07, 0.22) + grey * vec3(0.5, 0.82, 1.05), frost * 0.85);
    vec3 moonlit = mix(iced, grey * vec3(0.7, 1.05, 2.2), 0.75) * 0.2;
    return mix(iced, moonlit, night * (1.0 - glow * 0.75)) * exposure;
  }

  vec3 frenzied(vec3 colour, float glow) {
    if (frenzy < 0.01) return colour;
    float rings = distance(vPlace.xz, frenzySource) * RINGS_PER_SQUARE - seconds * RINGS_PER_SECOND;
    float crest = abs(fract(rings) * 2.0 - 1.0);
    vec3 dyed = dot(colour, LUMA) * mix(BETWEEN_RINGS, frenzyColour * 1.35, crest);
    // What glows keeps its colour, so that the quarters can still be told apart.
    return mix(colour, mix(dyed, colour * (0.8 + 0.6 * crest), glow), frenzy * 0.85);
  }

  // A wall takes the light of the floor just in front of it. The shade of the walls lies only on the floor.
  vec3 lightAt(vec3 place, vec3 normal) {
    vec4 lamps = texture2D(lampLight, (place.xz + normal.xz * 0.14) / mazeSize);
    float height = place.y / relief;
    float onFloor = step(height, 0.02) * normal.y;
    float onTop = max(0.0, normal.y - onFloor);
    float shade = mix(1.0, lamps.a, max(onFloor, 0.5 - height - onTop));
    float nearLamp = max(0.0, 1.0 - 0.7 * abs(height - LAMP_HEIGHT));
    float gain = mix(nearLamp * LAMP_GAIN_ON_WALLS, LAMP_GAIN_ON_FLOORS, onFloor);
    return (ambient * (0.76 + 0.3 * dot(normal, SUN) + LIGHT_ON_TOPS * onTop) + lamps.rgb * gain) * shade;
  }

  vec3 spillAt(vec3 place, vec3 normal) {
    float nearFloor = max(0.0, 1.0 - place.y / relief * 0.9);
    return texture2D(spill, (place.xz + normal.xz * 0.3) / mazeSize).rgb * nearFloor;
  }`;

export function shader(
  uniforms: ShaderMaterial['uniforms'],
  vertex: string,
  fragment: string,
  more: ShaderMaterialParameters = {},
): ShaderMaterial {
  return new ShaderMaterial({ uniforms, vertexShader: COMMON + vertex, fragmentShader: COMMON + fragment, ...more });
}
