/** In floats. One chunk holds the grid meshes of a typical plant at high detail. */
const CHUNK_LENGTH = 131_072;

/**
 * A bump allocator for the temporary vertex data of `buildMesh`. Allocating an `ArrayBuffer` for
 * each grid mesh, or even for each plant, would cost more than filling it.
 */
export class VertexArena {
  #buffer = new ArrayBuffer(0);
  #capacity = 0;
  #usedLength = 0;

  /** Returns `length` floats with undefined contents, which are valid until the next `reset`. */
  allocateFloats(length: number): Float32Array {
    if (this.#usedLength + length > this.#capacity) {
      this.#capacity = Math.max(CHUNK_LENGTH, length);
      this.#buffer = new ArrayBuffer(Float32Array.BYTES_PER_ELEMENT * this.#capacity);
      this.#usedLength = 0;
    }
    const byteOffset = Float32Array.BYTES_PER_ELEMENT * this.#usedLength;
    this.#usedLength += length;
    return new Float32Array(this.#buffer, byteOffset, length);
  }

  /** Makes the current chunk available again. */
  reset(): void {
    this.#usedLength = 0;
  }
}
