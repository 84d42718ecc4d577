export type Vec3 = readonly [number, number, number];

/** Returns `a * scaleA + b * scaleB`. */
export function addScaledVectors(a: Vec3, scaleA: number, b: Vec3, scaleB: number): Vec3 {
  return [
    a[0] * scaleA + b[0] * scaleB,
    a[1] * scaleA + b[1] * scaleB,
    a[2] * scaleA + b[2] * scaleB,
  ];
}

export function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function computeSquaredDistance(a: Vec3, b: Vec3): number {
  const x = a[0] - b[0];
  const y = a[1] - b[1];
  const z = a[2] - b[2];
  return x * x + y * y + z * z;
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function normalise(vector: Vec3): Vec3 {
  const scale = 1 / Math.sqrt(dot(vector, vector));
  return [vector[0] * scale, vector[1] * scale, vector[2] * scale];
}

/** Rotates `vector` by `angle` radians toward `perpendicular`, which must be orthogonal to it. */
export function rotateToward(vector: Vec3, perpendicular: Vec3, angle: number): Vec3 {
  if (angle === 0) return vector;
  return addScaledVectors(vector, Math.cos(angle), perpendicular, Math.sin(angle));
}
