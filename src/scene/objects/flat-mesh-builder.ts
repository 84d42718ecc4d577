import {
  BufferGeometry,
  Float32BufferAttribute,
  Mesh,
  type ShaderMaterial,
  type Side,
} from "three";
import fragmentShader from "../../../shaders/vertex-colour.frag?raw";
import vertexShader from "../../../shaders/vertex-colour.vert?raw";
import type { Rgb } from "../../core/math/colour.ts";
import { addScaledVectors, cross, normalise, type Vec3 } from "../../core/math/vector.ts";
import { createLitMaterial, toFloatDefines } from "../../render/lighting.ts";

export type Triple<Element> = readonly [Element, Element, Element];

function computeFaceNormal([a, b, c]: Triple<Vec3>): Vec3 {
  return normalise(cross(addScaledVectors(b, 1, a, -1), addScaledVectors(c, 1, a, -1)));
}

/** Accumulates flat-shaded triangles with linear vertex colours into one mesh. */
export class FlatMeshBuilder {
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #colours: number[] = [];

  addTriangle(
    vertices: Triple<Vec3>,
    colours: Triple<Rgb>,
    normal: Vec3 = computeFaceNormal(vertices),
  ): void {
    this.#positions.push(...vertices[0], ...vertices[1], ...vertices[2]);
    this.#normals.push(...normal, ...normal, ...normal);
    this.#colours.push(...colours.flat());
  }

  toMesh(side: Side): Mesh<BufferGeometry, ShaderMaterial> {
    const geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(this.#positions, 3))
      .setAttribute("normal", new Float32BufferAttribute(this.#normals, 3))
      .setAttribute("color", new Float32BufferAttribute(this.#colours, 3));
    const defines = toFloatDefines({ SPECULAR_STRENGTH: 0, OPACITY: 1 });
    return new Mesh(
      geometry,
      createLitMaterial({ vertexShader, fragmentShader, defines, side, vertexColors: true }),
    );
  }
}
