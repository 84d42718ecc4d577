import { Copy, Image, Link } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { copyText } from "../../app/clipboard.ts";
import { useService, useSession, useSessionState } from "../../app/hooks.ts";
import { toSafeFileName } from "../../core/formats/file-names.ts";
import { plantLink } from "../../core/formats/link.ts";
import { printPlant } from "../../core/notation/print.ts";
import type { NamedPlant } from "../../core/plant/plant.ts";
import type { ThumbnailFraming } from "../../render/thumbnail-view.ts";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";
import { getThumbnailService } from "../plant/thumbnail-service.ts";
import { Button } from "../primitives/Button.tsx";
import { downloadFile } from "../primitives/download.ts";
import { SegmentedControl, Select } from "../primitives/fields.tsx";
import { isLoopbackHostname, LOOPBACK_WARNING } from "../primitives/loopback.ts";
import { ModelExportSection } from "./ModelExportSection.tsx";

const DEFAULT_IMAGE_SIZE_PX = 1024;
const IMAGE_SIZE_OPTIONS = [512, 1024, 2048].map((value) => ({ value, label: `${value} px` }));
const FRAMING_OPTIONS = [
  { value: "plant", label: "Whole plant" },
  { value: "flower", label: "Flower" },
] as const;

/** Read-only text that is selected on focus, followed by the copy button in `children`. */
function CopyField(props: { label: string; text: string; children: ReactNode }): ReactNode {
  return (
    <div className="row copy-field">
      <input
        aria-label={props.label}
        className="grow"
        readOnly
        value={props.text}
        onFocus={({ target }) => target.select()}
      />
      {props.children}
    </div>
  );
}

function LinkSection({ namedPlant }: { namedPlant: NamedPlant }): ReactNode {
  const session = useSession();
  const link = plantLink(location.href, namedPlant);
  const plantString = printPlant(namedPlant.plant);
  return (
    <section className="stack">
      <h3>Send it</h3>
      <CopyField label="Link" text={link}>
        <Button
          variant="primary"
          icon={Link}
          data-autofocus
          onClick={() => copyText(session, link, "Copied the link.")}
        >
          Copy link
        </Button>
      </CopyField>
      {isLoopbackHostname(location.hostname) && <p className="small muted">{LOOPBACK_WARNING}</p>}
      <CopyField label="String" text={plantString}>
        <Button icon={Copy} onClick={() => copyText(session, plantString, "Copied the string.")}>
          Copy string
        </Button>
      </CopyField>
    </section>
  );
}

/** Exports one plant as a link, a string, a GLB model or a PNG image. */
export function SinglePlantExport({ namedPlant }: { namedPlant: NamedPlant }): ReactNode {
  const { plant, name } = namedPlant;
  const thumbnailService = useService(getThumbnailService);
  const hasWebGl = useSessionState(({ sceneStatus }) => sceneStatus !== "unsupported");
  const [framing, setFraming] = useState<ThumbnailFraming>("plant");
  const [imageSizePx, setImageSizePx] = useState(DEFAULT_IMAGE_SIZE_PX);
  const plants = useMemo(() => [namedPlant], [namedPlant]);
  const downloadPng = async (): Promise<void> => {
    const png = await thumbnailService.renderPng(plant, imageSizePx, { framing });
    downloadFile(`${toSafeFileName(name)}.png`, png);
  };
  return (
    <>
      <PlantThumbnail plant={plant} framing={framing} />
      <div className="stack export-sections">
        <LinkSection namedPlant={namedPlant} />
        <ModelExportSection plants={plants} />
        <section className="stack">
          <div className="section-header">
            <h3>Picture</h3>
            <span className="small muted">
              {hasWebGl ? "on a clear background" : "needs WebGL"}
            </span>
          </div>
          <div className="row">
            <SegmentedControl
              label="Framing"
              className="grow"
              options={FRAMING_OPTIONS}
              value={framing}
              onChange={setFraming}
            />
            <Select
              label="Size"
              hideLabel
              options={IMAGE_SIZE_OPTIONS}
              value={imageSizePx}
              onChange={setImageSizePx}
            />
            <Button icon={Image} disabled={!hasWebGl} onClick={downloadPng}>
              Download PNG
            </Button>
          </div>
        </section>
      </div>
    </>
  );
}
