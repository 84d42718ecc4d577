import { Box } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { toSafeFileName } from "../../core/formats/file-names.ts";
import { toGlb } from "../../core/formats/glb.ts";
import { createGlbZip } from "../../core/formats/zip.ts";
import { DETAIL_LEVELS, type Detail } from "../../core/mesh/plant-mesh.ts";
import { InputError } from "../../core/plant/errors.ts";
import type { NamedPlant } from "../../core/plant/plant.ts";
import { formatCount } from "../../core/plant/text.ts";
import { yieldToEventLoop } from "../../platform/time-slicing.ts";
import { Button } from "../primitives/Button.tsx";
import { downloadFile } from "../primitives/download.ts";
import { ErrorText, ProgressBar } from "../primitives/feedback.tsx";
import { SegmentedControl } from "../primitives/fields.tsx";
import { toCapitalisedOptions } from "../primitives/options.ts";
import { useTriangleCount } from "./useTriangleCount.ts";

/** Exports one plant as a GLB file, or several as a zip archive of GLB files. */
export function ModelExportSection({ plants }: { plants: readonly NamedPlant[] }): ReactNode {
  const [detail, setDetail] = useState<Detail>("high");
  // Null while no archive is being written.
  const [writtenFileCount, setWrittenFileCount] = useState<number | null>(null);
  const [errorMessage, setErrorMessage] = useState("");
  const abortControllerRef = useRef<AbortController>(null);
  const { triangleCount, isComplete } = useTriangleCount(plants, detail);
  useEffect(() => () => abortControllerRef.current?.abort(), []);
  const isSinglePlant = plants.length === 1;
  const downloadGlb = async (): Promise<void> => {
    const [{ plant, name }] = plants;
    const bytes = await toGlb(plant, { detail, name });
    downloadFile(`${toSafeFileName(name)}.glb`, bytes.slice(), "model/gltf-binary");
  };
  const downloadZip = async (): Promise<void> => {
    abortControllerRef.current = new AbortController();
    const { signal } = abortControllerRef.current;
    const onProgress = (fileCount: number): Promise<void> => {
      setWrittenFileCount(fileCount);
      return yieldToEventLoop();
    };
    setErrorMessage("");
    setWrittenFileCount(0);
    try {
      downloadFile("plants.zip", await createGlbZip(plants, { detail, onProgress, signal }));
    } catch (error) {
      if (error instanceof InputError) setErrorMessage(error.message);
      else if (!signal.aborted) throw error;
    } finally {
      setWrittenFileCount(null);
    }
  };
  return (
    <section className="stack">
      <div className="section-header">
        <h3>{isSinglePlant ? "3D model" : "3D models"}</h3>
        <span className="small muted">
          {formatCount(triangleCount, "triangle")}
          {isComplete ? !isSinglePlant && " in all" : " and counting"}
        </span>
      </div>
      <div className="row">
        <SegmentedControl
          label="Detail"
          className="grow"
          options={toCapitalisedOptions(DETAIL_LEVELS)}
          value={detail}
          onChange={setDetail}
        />
        {writtenFileCount === null ? (
          <Button icon={Box} onClick={isSinglePlant ? downloadGlb : downloadZip}>
            {isSinglePlant ? "Download GLB" : "Download zip"}
          </Button>
        ) : (
          <Button onClick={() => abortControllerRef.current?.abort()}>Cancel</Button>
        )}
      </div>
      {writtenFileCount !== null && (
        <ProgressBar label="Writing GLB files" done={writtenFileCount} total={plants.length} />
      )}
      <ErrorText>{errorMessage}</ErrorText>
    </section>
  );
}
