// What lies beyond the maze: the sky over it, and the moat round it.
import { DoubleSide, type ShaderMaterial } from 'three';
import type { Theme } from '../art/theme.ts';
import { shader, type Uniforms } from './shading.ts';

/** Each is a function of the sky's shader, from a way to look to a colour whose alpha says what glows. */
export const SKIES: readonly Theme['sky'][] = ['dusk', 'roof', 'vault'];

const STARS = /* glsl */ `
  float starAt(vec3 way, float rarity) {
    vec3 cell = floor(way * 110.0);
    float isStar = step(1.0 - 1.0 / rarity, fract(sin(dot(cell, vec3(12.99, 78.23, 37.71))) * 43758.5));
    return isStar * step(length(way * 110.0 - cell - 0.5), 0.36);
  }`;

/** The sun is in the west, a volcano to the north and the moon in the east: a compass for anyone who looks up. */
const DUSK = /* glsl */ `
  vec4 dusk(vec3 way) {
    float west = 0.5 - 0.5 * way.x;
    float height = way.y * (1.9 - west * 0.9);
    vec3 colour = mix(mix(vec3(0.86, 0.45, 0.47), vec3(1.0, 0.72, 0.38), west), vec3(0.55, 0.29, 0.48), smoothstep(0.0, 0.36, height));
    colour = mix(colour, vec3(0.15, 0.13, 0.33), smoothstep(0.25, 0.85, height));

    float star = starAt(way, 140.0) * smoothstep(0.3, 0.7, height);
    colour += star;

    float toSun = distance(way, vec3(-0.985, 0.17, 0.0));
    colour = mix(colour + max(0.0, 0.4 - toSun) * 0.5, vec3(1.0, 0.95, 0.7), 1.0 - smoothstep(0.095, 0.1, toSun));
    float moon = step(distance(way, vec3(0.94, 0.34, 0.0)), 0.05) * step(0.045, distance(way, vec3(0.933, 0.355, 0.024)));
    colour = mix(colour, vec3(1.0, 0.96, 0.85), moon);

    float bearing = atan(way.z, way.x);
    float puff = sin(bearing * 23.0) * 0.004 + sin(bearing * 37.0) * 0.003;
    float band = (way.y + puff * step(0.5, fract(way.y * 11.0))) * 11.0;
    float span = sin(bearing * 4.0 + floor(band) * 2.4) - 0.35;
    float cloud = step(abs(fract(band) - 0.5), span * 0.3) * step(0.18, way.y) * step(way.y, 0.45);
    colour = mix(colour, mix(vec3(0.8, 0.45, 0.58), vec3(1.0, 0.74, 0.58), west), cloud * (0.75 - fract(band) * 0.6));

    float toCrater = abs(bearing + 1.57);
    float volcano = min(0.29 + puff, 0.35 - sqrt(toCrater) * 0.26);
    float far = max(volcano, 0.15 - west * 0.05 + sin(bearing * 5.0) * 0.03 + sin(bearing * 13.0) * 0.012);
    float near = 0.08 + sin(bearing * 8.0 + 2.0) * 0.02 + puff;
    float lava = max(0.0, 1.0 - length(vec2(toCrater, way.y - 0.295)) * 7.0);
    colour += vec3(0.4, 0.22, 0.06) * lava * lava;
    colour = mix(colour, vec3(0.27, 0.17, 0.36) + west * 0.1 + vec3(0.9, 0.4, 0.0) * step(0.86 + puff * 12.0, lava), step(way.y, far));
    colour = mix(colour, vec3(0.19, 0.14, 0.3), step(way.y, near));
    return vec4(colour, moon + star);
  }`;

/** A factory's roof. Its rows of skylights run north and south. */
const ROOF = /* glsl */ `
  vec4 roof(vec3 way) {
    const float HEIGHT = 5.0;
    const float BAY = 4.0;
    vec2 bays = (cameraPosition.xz + way.xz / max(way.y, 0.01) * (HEIGHT - cameraPosition.y)) / BAY;
    vec2 offMiddle = abs(fract(bays) - 0.5);
    float isGlass = step(offMiddle.x, 0.17) * step(offMiddle.y, 0.36) * step(0.1, fract(bays.y * 6.0));
    float isGirder = step(0.455, max(offMiddle.x, offMiddle.y));
    vec3 sheets = vec3(0.13, 0.15, 0.26) * (0.85 + 0.15 * step(0.5, fract(bays.x * 14.0)));
    vec3 glass = mix(vec3(0.42, 0.66, 0.85), vec3(0.22, 0.36, 0.62), offMiddle.x * 5.0);
    vec3 colour = mix(mix(sheets, glass, isGlass), vec3(0.36, 0.22, 0.2), isGirder);
    return vec4(mix(haze, colour, smoothstep(0.08, 0.45, way.y)), 0.0);
  }`;

/** A cavern: glow-worms overhead, two ranks of stalactites, and the light of lava to the north. */
const VAULT = /* glsl */ `
  vec4 vault(vec3 way) {
    float bearing = atan(way.z, way.x);
    vec3 glow = mix(vec3(0.16, 0.3, 0.44), vec3(0.66, 0.26, 0.16), smoothstep(-0.4, 1.0, -way.z));
    vec3 colour = mix(glow, vec3(0.13, 0.1, 0.24), smoothstep(0.05, 0.55, way.y));
    float farTips = 0.24 + abs(sin(bearing * 17.0)) * (0.11 + 0.06 * sin(bearing * 5.0));
    float nearTips = 0.36 + abs(sin(bearing * 9.0 + 1.0)) * (0.16 + 0.09 * sin(bearing * 3.0));
    colour = mix(colour, colour * 0.55 + vec3(0.04, 0.03, 0.07), step(farTips, way.y));
    colour = mix(colour, vec3(0.09, 0.07, 0.15), step(nearTips, way.y));
    float worm = starAt(way, 45.0) * step(farTips, way.y);
    return vec4(colour + worm * vec3(0.3, 0.9, 0.75), worm);
  }`;

export function skyMaterial(uniforms: Uniforms): ShaderMaterial {
  return shader(
    uniforms,
    /* glsl */ `
    void main() {
      vPlace = position;
      gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
    }`,
    /* glsl */ `
    uniform int sky;
    ${STARS} ${DUSK} ${ROOF} ${VAULT}
    void main() {
      vec3 way = normalize(vPlace);
      vec4 seen;
      ${SKIES.map((name, index) => `if (sky == ${index}) seen = ${name}(way);`).join('\n')}
      vec3 colour = mix(seen.rgb, dot(seen.rgb, LUMA) * frenzyColour * 1.2, frenzy * 0.8);
      float hidden = max(fog - night, 1.0 - smoothstep(0.0, 0.06, way.y));
      gl_FragColor = vec4(mix(graded(colour, seen.a), haze, hidden), 1.0);
    }`,
    { side: DoubleSide, depthWrite: false },
  );
}

/** It laps at the maze, and darkens away from it, so that it never draws the eye from the play. */
export function moatMaterial(uniforms: Uniforms): ShaderMaterial {
  return shader(
    uniforms,
    /* glsl */ `
    void main() {
      vPlace = (instanceMatrix * vec4(position, 1.0)).xyz;
      gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 1.0);
      // The depth of so large a sheet is too coarse to keep it under the floor, so it goes halfway to the far plane.
      gl_Position.z = mix(gl_Position.z, gl_Position.w, 0.5);
    }`,
    /* glsl */ `
    uniform vec3 moatDeep, moatBright;
    const float TEXELS_PER_SQUARE = 16.0;
    const float SHALLOWS = 5.0;
    void main() {
      vec2 spot = floor(vPlace.xz * TEXELS_PER_SQUARE) / TEXELS_PER_SQUARE;
      float offshore = length(max(abs(spot - mazeSize * 0.5) - mazeSize * 0.5, 0.0));
      vec2 swirled = spot + sin(spot.yx * vec2(1.3, 0.9) + seconds * 0.4) * 0.55;
      float swell = sin(swirled.x * 1.7 + swirled.y * 0.8) + sin(swirled.y * 2.9 - swirled.x * 0.6 + seconds * 0.5);
      float shallowness = max(0.0, 1.0 - (offshore + swell * 0.3) / SHALLOWS);
      float brightness = floor(shallowness * shallowness * 5.0) * 0.14 + step(1.6, swell) * (0.1 + shallowness * 0.3);
      vec3 colour = frenzied(mix(moatDeep, moatBright, brightness), 0.0);
      gl_FragColor = vec4(mix(graded(colour, 0.0), haze, hazeAt(vPlace)), 1.0);
    }`,
  );
}
