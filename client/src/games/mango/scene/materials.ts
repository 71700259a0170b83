import { AdditiveBlending, DoubleSide, type ShaderMaterial, type ShaderMaterialParameters } from 'three';
import { moatMaterial, skyMaterial } from './backdrop.ts';
import { shader, type Uniforms } from './shading.ts';

const place = (relief: string) => /* glsl */ `
  vPlace = (instanceMatrix * vec4(position, 1.0)).xyz;
  vPlace.y *= ${relief};
  vNormal = normalize(mat3(instanceMatrix) * normal);
  gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 1.0);`;

/** For what keeps its height in every view, and for what is lowered with the walls. */
const PLACE = place('1.0');
const PLACE_IN_RELIEF = place('relief');

/**
 * Walls and floors. The red of a copy's colour names its layer of the texture, the green is the share of that picture
 * which it shows, from the top, and the blue is its brightness.
 */
function surfaceMaterial(uniforms: Uniforms): ShaderMaterial {
  return shader(
    uniforms,
    /* glsl */ `
    varying float vBrightness;
    void main() {
      ${PLACE_IN_RELIEF}
      vPaint = vec3(uv.x, (1.0 - uv.y) * instanceColor.g, instanceColor.r);
      vBrightness = instanceColor.b;
    }`,
    /* glsl */ `
    uniform mediump sampler2DArray surfaces;
    varying float vBrightness;
    void main() {
      vec4 texel = texture(surfaces, vPaint);
      vec3 lit = texel.rgb * lightAt(vPlace, vNormal) * vBrightness;
      vec3 spilt = spillAt(vPlace, vNormal) * (0.22 + texel.rgb * 0.7);
      vec3 colour = frenzied(mix(lit, texel.rgb, texel.a), texel.a) + spilt;
      gl_FragColor = vec4(mix(graded(colour, texel.a), haze, hazeAt(vPlace)), 1.0);
    }`,
  );
}

const modelVertex = (placing: string) => /* glsl */ `
  attribute vec3 paint;
  attribute vec2 finish;
  varying float vGlow;
  void main() { ${placing} vPaint = paint * mix(vec3(1.0), instanceColor, finish.x); vGlow = finish.y; }`;

/**
 * Props take the light of the maze, and a grain as coarse as the walls' pixels. `beaconShare` of what glows shows
 * through any haze.
 */
function sceneryMaterial(uniforms: Uniforms, beaconShare: number): ShaderMaterial {
  return shader(
    { ...uniforms, beaconShare: { value: beaconShare } },
    modelVertex(PLACE_IN_RELIEF),
    /* glsl */ `
    uniform float beaconShare;
    varying float vGlow;
    void main() {
      vec3 cell = floor(vPlace * vec3(64.0, 14.0, 64.0) + 0.37);
      float grain = fract(dot(cell * cell.zxy, vec3(0.137, 0.319, 0.571))) - 0.5;
      vec3 lit = vPaint * lightAt(vPlace, vNormal) * (1.05 + 0.25 * dot(vNormal, SUN) + 0.16 * grain);
      float hidden = hazeAt(vPlace) * (1.0 - beaconShare * (0.4 + 0.6 * vGlow));
      gl_FragColor = vec4(mix(graded(frenzied(mix(lit, vPaint, vGlow), vGlow), vGlow), haze, hidden), 1.0);
    }`,
  );
}

/** Glossy and bright wherever it stands, so that nothing that matters is lost in a dark corner or in the haze. */
function toyMaterial(uniforms: Uniforms, more?: ShaderMaterialParameters): ShaderMaterial {
  return shader(
    uniforms,
    modelVertex(PLACE),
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

/** A shaft of light that rises from the floor and thins out. From the side it is softest at its edges. */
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
      facing = max(facing, normalize(cameraPosition - vPlace).y);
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

export function createMaterials(uniforms: Uniforms) {
  return {
    surface: surfaceMaterial(uniforms),
    scenery: sceneryMaterial(uniforms, 0),
    landmark: sceneryMaterial(uniforms, 0.6),
    toy: toyMaterial(uniforms),
    spectre: toyMaterial(uniforms, { ...SEE_THROUGH, blending: AdditiveBlending }),
    halo: haloMaterial(uniforms),
    shaft: shaftMaterial(uniforms),
    shadow: shadowMaterial(uniforms),
    moat: moatMaterial(uniforms),
    sky: skyMaterial(uniforms),
  };
}

export type MaterialId = keyof ReturnType<typeof createMaterials>;
