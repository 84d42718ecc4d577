#include <plant_lighting>

uniform mediump sampler2DArray markingMasks;
uniform mediump sampler2DArray reliefMaps;

varying vec3 vColour;
varying vec2 vUv;
varying vec3 vRestPosition;
varying vec4 vMarking;
varying vec4 vSurface;
varying vec3 vTexture;
flat varying float vPartIndex;
flat varying float vHighlight;
flat varying float vFadeAlpha;

// Selects a finer mipmap level. Organs are mostly seen at a slant, which would blur their veins.
const float MIPMAP_BIAS = -0.6;

// The equivalent of `sampleMarking` and `applyMarking` in src/core/mesh/marking-masks.ts.
vec3 applyMarking(vec3 albedo) {
  vec2 mask = texture(markingMasks, vec3(vUv, vTexture.y), MIPMAP_BIAS).rg;
  float softness = max(MARKING_SOFTNESS, fwidth(mask.g));
  float weight = vSurface.x * mask.r * smoothstep(-softness, softness, vMarking.a - mask.g);
  vec3 root = mix(sqrt(albedo), vMarking.rgb, weight);
  return root * root;
}

// Returns the unit vectors along which U and V increase. One is 0 where its coordinate is constant.
mat2x3 getTangentFrame() {
  vec3 positionDx = dFdx(vWorldPosition);
  vec3 positionDy = dFdy(vWorldPosition);
  vec2 uvDx = dFdx(vUv);
  vec2 uvDy = dFdy(vUv);
  vec3 tangent = positionDx * uvDy.y - positionDy * uvDx.y;
  vec3 bitangent = positionDy * uvDx.x - positionDx * uvDy.x;
  float orientation = sign(uvDx.x * uvDy.y - uvDy.x * uvDx.y);
  vec2 scale = orientation * inversesqrt(vec2(dot(tangent, tangent), dot(bitangent, bitangent)) + 1e-30);
  return mat2x3(scale.x * tangent, scale.y * bitangent);
}

#ifdef USE_SHADOWMAP
// Returns three channels of noise from -1 to 1, which fade out before they alias.
vec3 sampleMottling(float frequency) {
  vec3 point = frequency * vRestPosition;
  float amplitude = clamp(1.5 - 0.6 * length(fwidth(point)), 0.0, 1.0);
  point += 1.4 * sin(0.61 * point.yzx + 1.7 * sin(0.37 * point.zxy));
  return amplitude * sin(point) * cos(0.83 * point.yzx + 0.4 * point.zxy);
}

// Varies pigment and relief with position, so that no two organs match.
void applyWeathering(inout Tissue tissue, inout vec2 slope, float grain) {
  vec3 coarse = sampleMottling(8.0);
  vec3 medium = sampleMottling(31.0);
  vec3 fine = sampleMottling(130.0);
  vec3 albedo = tissue.albedo;
  float margin = max(abs(2.0 * vUv.x - 1.0), vUv.y);
  float necrosis = margin + 0.16 * (coarse.z + coarse.y) + 0.06 * medium.z + 0.025 * fine.z;
  if (vPartIndex == PART_PETALS) {
    // The Beer-Lambert law: transmittance is exponential in pigment density.
    albedo = pow(max(albedo, 0.0) + 0.004, vec3(0.95 + 0.14 * coarse.x + 0.09 * medium.x + 0.03 * fine.x + 0.03 * coarse.y * vec3(1.0, 0.0, -1.0)));
    albedo = mix(albedo, albedo * vec3(0.5, 0.4, 0.3) + vec3(0.1, 0.06, 0.02), 0.7 * smoothstep(1.12, 1.24, necrosis) * vUv.y);
  } else if (vPartIndex < PART_PETALS) {
    albedo = mix(albedo, albedo.ggg, 0.1) * (1.0 + 0.12 * medium.x + 0.08 * fine.x);
    // Chlorosis spreads from the margins of leaves. Stems redden in patches.
    bool isLeaf = vPartIndex == PART_LEAVES;
    albedo = mix(albedo, albedo.g * (isLeaf ? vec3(1.6, 1.45, 0.2) : vec3(0.7, 0.5, 0.22)), 0.75 * (isLeaf ? smoothstep(0.88, 1.22, necrosis) : smoothstep(-0.3, 1.0, coarse.x + 0.3 * grain)));
    float lesion = smoothstep(1.3, 1.5, fine.y + 0.5 * (medium.y + coarse.z));
    if (isLeaf) albedo = mix(albedo, vec3(0.13, 0.07, 0.025), 0.85 * max(lesion, smoothstep(1.13, 1.19, necrosis)));
  }
  tissue.albedo = clamp(albedo, 0.0, 1.0);
  slope += 0.11 * medium.yz + 0.06 * fine.xz;
}
#endif

void main() {
  vec4 relief = texture(reliefMaps, vec3(vUv, vTexture.x), MIPMAP_BIAS);
  vec2 slope = 2.0 * relief.xy - 1.0;
  float grain = 2.0 * relief.z - 1.0;
  float vein = relief.w;
  // Multisampling extrapolates varyings beyond a triangle's edge.
  vec2 visibility = clamp(gl_FrontFacing ? vSurface.zw : vSurface.wz, 0.0, 1.0);
  // A dense flower has no fully exposed petal, so an S-curve restores its contrast.
  visibility = smoothstep(0.0, 0.88, visibility);
  mat2x3 tangentFrame = getTangentFrame();
  Tissue tissue = Tissue(clamp(vColour, 0.0, 1.0), 0.0, vec3(1.0), vSurface.y, visibility.x, visibility.y, tangentFrame[1]);

  if (vPartIndex == PART_PETALS) {
    if (vSurface.x > 0.0) tissue.albedo = applyMarking(tissue.albedo);
    // Grain varies the pigment's density, so it changes the absorbed channels most.
    float density = (0.24 + 0.3 * vTexture.z - 0.12 * vUv.y) * (1.0 - 0.5 * tissue.sheen) * grain + 0.2 * vein;
    tissue.albedo *= 1.0 - density * (1.12 - tissue.albedo);
    // The margin is thinner and paler, which separates overlapping petals.
    float margin = smoothstep(0.86, 1.0, max(abs(2.0 * vUv.x - 1.0), vUv.y)) * smoothstep(0.3, 0.7, vUv.y);
    tissue.albedo += margin * (0.3 * tissue.albedo + 0.04 * sqrt(tissue.albedo)) * (1.0 - tissue.albedo);
    slope = slope * (0.55 - 0.4 * tissue.sheen + 1.3 * vTexture.z) + vec2((0.03 + 0.15 * vTexture.z) * grain, 0.0);
    tissue.translucency = 0.55;
  } else if (vPartIndex == PART_LEAVES) {
    float luminance = dot(tissue.albedo, vec3(0.3, 0.6, 0.1));
    if (!gl_FrontFacing) {
      tissue.albedo = mix(tissue.albedo, luminance * vec3(1.15, 1.5, 0.9), 0.4);
      tissue.sheen *= 0.6;
    }
    tissue.albedo *= 0.85 + grain * vec3(0.3, 0.2, 0.08);
    tissue.albedo = mix(tissue.albedo, 1.35 * tissue.albedo + vec3(0.1, 0.12, 0.035), 0.65 * vein);
    slope *= 1.15;
    tissue.translucency = 0.22;
    // Chlorophyll transmits a yellower green than it reflects.
    tissue.transmissionTint = vec3(3.2, 1.9, 0.7);
  } else {
    tissue.albedo *= 1.0 + 0.2 * grain;
    // Stamens and stalks are thin enough to glow a little in shade.
    tissue.translucency = 0.3;
    tissue.nearVisibility = mix(tissue.nearVisibility, 1.0, 0.12);
  }
#ifdef USE_SHADOWMAP
  applyWeathering(tissue, slope, grain);
#endif

  vec3 normal = normalize(normalize(vNormal) - tangentFrame * slope) * (gl_FrontFacing ? 1.0 : -1.0);
  vec3 viewDirection = normalize(cameraPosition - vWorldPosition);
  vec3 colour = shadeTissue(tissue, normal, viewDirection);
  float grazing = 1.0 - min(abs(dot(normal, viewDirection)), 1.0);
  colour += vHighlight * (0.22 * tissue.albedo + 0.3 * grazing * grazing * vec3(1.0, 0.9, 0.6));
  gl_FragColor = vec4(colour, vFadeAlpha);
  #include <colorspace_fragment>
}
