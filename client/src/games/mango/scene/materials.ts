import {
  AdditiveBlending,
  Color,
  DoubleSide,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Vector2,
} from 'three';

/** What every material of one scene shares. */
export function createUniforms() {
  return {
    mazeSize: { value: new Vector2() },
    surfaces: { value: null as Texture | null },
    lampLight: { value: null as Texture | null },
    spill: { value: null as Texture | null },
    ambient: { value: new Color() },
    lampHeight: { value: 1 },
    // Dark, because it is also the whole picture for the frames that a maze takes to build.
    haze: { value: new Color(0) },
    /** Where the haze starts, and where it hides everything. */
    hazeRange: { value: new Vector2() },
    /** From 0 to 1: how far Deep fog or Night has closed in. It hides even what the haze does not. */
    fog: { value: 0 },
    night: { value: 0 },
    frost: { value: 0 },
    /** 0 is the blackness of being caught. */
    exposure: { value: 1 },
  };
}

export type Uniforms = ReturnType<typeof createUniforms>;

const COMMON = /* glsl */ `
  uniform vec2 mazeSize, hazeRange;
  uniform sampler2D lampLight, spill;
  uniform vec3 ambient, haze;
  uniform float fog, night, frost, exposure, lampHeight;
  varying vec3 vPlace, vNormal, vPaint;
  const vec3 SUN = vec3(-0.6, 0.7, 0.39);

  float hazeAt(vec3 place) {
    return smoothstep(hazeRange.x, hazeRange.y, distance(place.xz, cameraPosition.xz));
  }

  // Frozen turns everything to ice. Night leaves a fifth of the light, and most of what glows: eyes, windows, lamps.
  vec3 graded(vec3 colour, float glow) {
    float grey = dot(colour, vec3(0.3, 0.55, 0.15));
    vec3 iced = mix(colour, vec3(0.02, 0.07, 0.22) + grey * vec3(0.5, 0.82, 1.05), frost * 0.85);
    vec3 moonlit = mix(iced, grey * vec3(0.7, 1.05, 2.2), 0.75) * 0.2;
    return mix(iced, moonlit, night * (1.0 - glow * 0.75)) * exposure;
  }

  // A wall takes the light of the floor just in front of it.
  vec3 lightAt(vec3 place, vec3 normal) {
    vec2 spot = (place.xz + normal.xz * 0.14) / mazeSize;
    vec4 lamps = texture2D(lampLight, spot);
    float level = abs(normal.y);
    float nearLamp = 1.0 - 0.45 * abs(place.y - lampHeight);
    vec3 light = ambient * (0.88 + 0.2 * dot(normal, SUN)) + lamps.rgb * nearLamp;
    return light * mix(1.0, lamps.a, 0.3 + 0.7 * level);
  }

  vec3 spillAt(vec3 place, vec3 normal) {
    return texture2D(spill, (place.xz + normal.xz * 0.3) / mazeSize).rgb * max(0.0, 1.0 - place.y * 0.9);
  }`;

const PLACE = /* glsl */ `
  vPlace = (instanceMatrix * vec4(position, 1.0)).xyz;
  vNormal = normalize(mat3(instanceMatrix) * normal);
  gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 1.0);`;

function shader(uniforms: Uniforms, vertex: string, fragment: string, more: ShaderMaterialParameters = {}) {
  return new ShaderMaterial({ uniforms, vertexShader: COMMON + vertex, fragmentShader: COMMON + fragment, ...more });
}

/** Walls, floors and ceilings. The red of a copy's colour names its layer of the texture. */
function surfaceMaterial(uniforms: Uniforms): ShaderMaterial {
  return shader(
    uniforms,
    `void main() { ${PLACE} vPaint = vec3(uv.x, 1.0 - uv.y, instanceColor.r); }`,
    /* glsl */ `
    uniform mediump sampler2DArray surfaces;
    void main() {
      vec4 texel = texture(surfaces, vPaint);
      vec3 lit = texel.rgb * lightAt(vPlace, vNormal) + spillAt(vPlace, vNormal) * (0.22 + texel.rgb * 0.7);
      gl_FragColor = vec4(mix(graded(mix(lit, texel.rgb, texel.a), texel.a), haze, hazeAt(vPlace)), 1.0);
    }`,
  );
}

const MODEL_VERTEX = /* glsl */ `
  attribute vec3 paint;
  attribute vec2 finish;
  varying float vGlow;
  void main() { ${PLACE} vPaint = paint * mix(vec3(1.0), instanceColor, finish.x); vGlow = finish.y; }`;

/** Props take the light of the maze, and a grain as coarse as the walls' pixels. */
function sceneryMaterial(uniforms: Uniforms): ShaderMaterial {
  return shader(
    uniforms,
    MODEL_VERTEX,
    /* glsl */ `
    varying float vGlow;
    void main() {
      vec3 cell = floor(vPlace * vec3(64.0, 14.0, 64.0) + 0.37);
      float grain = fract(dot(cell * cell.zxy, vec3(0.137, 0.319, 0.571))) - 0.5;
      vec3 lit = vPaint * lightAt(vPlace, vNormal) * (0.95 + 0.25 * dot(vNormal, SUN) + 0.16 * grain);
      gl_FragColor = vec4(mix(graded(mix(lit, vPaint, vGlow), vGlow), haze, hazeAt(vPlace)), 1.0);
    }`,
  );
}

/** Glossy and bright wherever it stands, so that nothing that matters is lost in a dark corner or in the haze. */
function toyMaterial(uniforms: Uniforms, more?: ShaderMaterialParameters): ShaderMaterial {
  return shader(
    uniforms,
    MODEL_VERTEX,
    /* glsl */ `
    varying float vGlow;
    void main() {
      vec3 normal = normalize(vNormal);
      vec3 toEye = normalize(cameraPosition - vPlace);
      vec3 toLight = normalize(toEye + vec3(-0.6 * toEye.z, 1.1, 0.6 * toEye.x));
      vec3 shade = mix(vec3(0.5, 0.42, 0.62), vec3(1.05), smoothstep(-0.15, 0.7, dot(normal, toLight)));
      float gloss = smoothstep(0.975, 0.985, dot(normal, normalize(toLight + toEye * 0.4)));
      vec3 lit = mix(vPaint * shade + gloss * 0.3, vPaint, vGlow);
      vec3 colour = mix(graded(lit, vGlow), lit * exposure, 0.12 + 0.8 * frost * (1.0 - night));
      gl_FragColor = vec4(mix(colour, haze, hazeAt(vPlace) * fog), ${more?.transparent ? '0.45' : '1.0'});
    }`,
    more,
  );
}

const SEE_THROUGH = { transparent: true, depthWrite: false } as const;

/** It faces the eye, and is drawn a little nearer than it is, so that a wall does not slice it. */
function haloMaterial(uniforms: Uniforms): ShaderMaterial {
  return shader(
    uniforms,
    /* glsl */ `
    void main() {
      vec4 centre = viewMatrix * instanceMatrix[3];
      float size = length(instanceMatrix[0].xyz);
      float nearness = smoothstep(0.3, 0.9, length(centre.xyz));
      vPaint = instanceColor * (1.0 - hazeAt(instanceMatrix[3].xyz) * max(fog, 0.7)) * nearness;
      vNormal = position * 2.0;
      gl_Position = projectionMatrix * vec4((centre.xyz + position * size) * max(0.5, 1.0 - 0.15 / length(centre.xyz)), 1.0);
    }`,
    /* glsl */ `
    void main() {
      float strength = max(0.0, 1.0 - length(vNormal));
      gl_FragColor = vec4(graded(vPaint, 0.5), strength * strength * 0.75);
    }`,
    { ...SEE_THROUGH, blending: AdditiveBlending },
  );
}

/** A shaft of light that rises from the floor and thins out, softest at its edges. */
function shaftMaterial(uniforms: Uniforms): ShaderMaterial {
  return shader(
    uniforms,
    /* glsl */ `
    varying float vRise;
    void main() { ${PLACE} vPaint = instanceColor; vRise = position.y; }`,
    /* glsl */ `
    varying float vRise;
    void main() {
      float facing = abs(dot(normalize(vNormal.xz), normalize(cameraPosition.xz - vPlace.xz)));
      float strength = (1.0 - vRise) * (1.0 - vRise) * facing * (1.0 - hazeAt(vPlace) * fog);
      gl_FragColor = vec4(vPaint * exposure, strength * 0.6);
    }`,
    { ...SEE_THROUGH, blending: AdditiveBlending, side: DoubleSide },
  );
}

function shadowMaterial(uniforms: Uniforms): ShaderMaterial {
  return shader(
    uniforms,
    `void main() { ${PLACE} vPaint = position * 2.0; }`,
    'void main() { gl_FragColor = vec4(0.03, 0.02, 0.06, 0.6 * (1.0 - smoothstep(0.5, 1.0, length(vPaint))) * (1.0 - hazeAt(vPlace))); }',
    SEE_THROUGH,
  );
}

/** Dusk, with the sun in the west, a volcano to the north and the moon in the east: a compass for anyone who looks up. */
function skyMaterial(uniforms: Uniforms): ShaderMaterial {
  return shader(
    uniforms,
    /* glsl */ `
    void main() {
      vPlace = position;
      gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
    }`,
    /* glsl */ `
    void main() {
      vec3 way = normalize(vPlace);
      float west = 0.5 - 0.5 * way.x;
      float height = way.y * (1.9 - west * 0.9);
      vec3 colour = mix(mix(vec3(0.86, 0.45, 0.47), vec3(1.0, 0.72, 0.38), west), vec3(0.55, 0.29, 0.48), smoothstep(0.0, 0.36, height));
      colour = mix(colour, vec3(0.15, 0.13, 0.33), smoothstep(0.25, 0.85, height));

      vec3 cell = floor(way * 110.0);
      float star = step(0.993, fract(sin(dot(cell, vec3(12.99, 78.23, 37.71))) * 43758.5));
      star *= step(length(way * 110.0 - cell - 0.5), 0.36) * smoothstep(0.3, 0.7, height);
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
      gl_FragColor = vec4(mix(graded(colour, moon + star), haze, max(fog - night, 1.0 - smoothstep(0.0, 0.06, way.y))), 1.0);
    }`,
    { side: DoubleSide, depthWrite: false },
  );
}

export function createMaterials(uniforms: Uniforms) {
  return {
    surface: surfaceMaterial(uniforms),
    scenery: sceneryMaterial(uniforms),
    toy: toyMaterial(uniforms),
    spectre: toyMaterial(uniforms, { ...SEE_THROUGH, blending: AdditiveBlending }),
    halo: haloMaterial(uniforms),
    shaft: shaftMaterial(uniforms),
    shadow: shadowMaterial(uniforms),
    sky: skyMaterial(uniforms),
  };
}

export type MaterialId = keyof ReturnType<typeof createMaterials>;
