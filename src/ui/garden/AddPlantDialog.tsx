import "./garden.css";
import { GraduationCap, Sprout, Undo2 } from "lucide-react";
import { type ReactNode, useId, useMemo, useRef } from "react";
import { useSession } from "../../app/hooks.ts";
import type { RouteDialogProps } from "../../app/route.ts";
import { LESSON_LINK_PREFIX_PATTERN } from "../../core/formats/lesson/link-pattern.ts";
import { readPlants } from "../../core/formats/plant-input.ts";
import { PlantStringError } from "../../core/notation/errors.ts";
import { printNamedPlant } from "../../core/notation/print.ts";
import { InputError } from "../../core/plant/errors.ts";
import type { NamedPlant } from "../../core/plant/plant.ts";
import { addNewPlants, type PlantDestination } from "../plant/plant-actions.ts";
import { Button } from "../primitives/Button.tsx";
import { Dialog } from "../primitives/Dialog.tsx";
import { EmptyState, ErrorText } from "../primitives/feedback.tsx";
import { ImportFileButton } from "../saving/ImportFileButton.tsx";
import { useImporter } from "../saving/importer-context.ts";
import { AddPlantPreview } from "./AddPlantPreview.tsx";
import { PresetCatalogue } from "./PresetCatalogue.tsx";
import { useAddPlantDraft } from "./useAddPlantDraft.ts";

/** The number of characters shown on each side of a parse error. */
const ERROR_EXCERPT_CONTEXT_LENGTH = 22;

interface ParsedInput {
  readonly plants: readonly NamedPlant[];
  readonly isLessonLink?: boolean;
  readonly error?: InputError;
}

function parseInput(text: string): ParsedInput {
  if (LESSON_LINK_PREFIX_PATTERN.test(text)) return { plants: [], isLessonLink: true };
  try {
    return { plants: text.trim() ? readPlants(text) : [] };
  } catch (error) {
    if (error instanceof InputError) return { plants: [], error };
    throw error;
  }
}

/** Returns the end offset of the token that starts at `offset`. */
function findTokenEnd(text: string, offset: number): number {
  const token = /^[^\s,()]+/.exec(text.slice(offset, offset + ERROR_EXCERPT_CONTEXT_LENGTH))?.[0];
  return offset + (token?.length ?? 1);
}

/** Shows `text` around `offset`, with the token at `offset` highlighted. */
function ErrorExcerpt({ text, offset }: { text: string; offset: number }): ReactNode {
  const tokenEnd = findTokenEnd(text, offset);
  return (
    <code className="error-excerpt">
      {offset > ERROR_EXCERPT_CONTEXT_LENGTH && "…"}
      {text.slice(Math.max(offset - ERROR_EXCERPT_CONTEXT_LENGTH, 0), offset)}
      <mark>{text.slice(offset, tokenEnd).trim() || "\u00a0"}</mark>
      {text.slice(tokenEnd, tokenEnd + ERROR_EXCERPT_CONTEXT_LENGTH)}
      {tokenEnd + ERROR_EXCERPT_CONTEXT_LENGTH < text.length && "…"}
    </code>
  );
}

export default function AddPlantDialog({ onClose }: RouteDialogProps): ReactNode {
  const session = useSession();
  const importer = useImporter();
  const { text, hasReplacedText, setText, setPresetText, restoreReplacedText } = useAddPlantDraft();
  const { plants, isLessonLink, error } = useMemo(() => parseInput(text), [text]);
  const textAreaRef = useRef<HTMLTextAreaElement>(null);
  const textAreaId = useId();
  const errorId = useId();
  const errorOffset = error instanceof PlantStringError ? error.offset : null;

  const clearAndClose = (): void => {
    setText("");
    onClose();
  };
  const handleSubmit = (destination: PlantDestination): void => {
    if (isLessonLink) {
      clearAndClose();
      void importer.openLink(text);
    } else if (plants.length === 0) {
      textAreaRef.current?.focus();
      if (errorOffset !== null) {
        textAreaRef.current?.setSelectionRange(errorOffset, findTokenEnd(text, errorOffset));
      }
    } else if (addNewPlants(session, plants, destination).length > 0) clearAndClose();
  };

  const footer = (
    <>
      <ImportFileButton variant="quiet" className="align-start" onImported={onClose}>
        Open file
      </ImportFileButton>
      <Button onClick={() => handleSubmit("bank")}>Bank it</Button>
      <Button variant="primary" icon={Sprout} onClick={() => handleSubmit("island")}>
        Plant it
      </Button>
    </>
  );
  return (
    <Dialog
      title="Add a plant"
      size="medium"
      className="add-plant"
      footer={footer}
      onClose={onClose}
    >
      <PresetCatalogue
        selectedName={plants.length === 1 ? plants[0].name : undefined}
        onSelect={(plant) => setPresetText(printNamedPlant(plant))}
      />
      <section className="add-plant-preview stack" aria-label="Preview">
        {isLessonLink ? (
          <EmptyState icon={GraduationCap}>
            A lesson. “Plant it” opens it in a garden of its own.
          </EmptyState>
        ) : (
          <AddPlantPreview plants={plants} />
        )}
      </section>
      <div className="field plant-string-field">
        <label htmlFor={textAreaId}>Plant string</label>
        <textarea
          ref={textAreaRef}
          id={textAreaId}
          rows={4}
          value={text}
          placeholder="((0,0.06,2,10),(saucer,0.15,gold,(oval,0.5,8,red,0.1)))"
          spellCheck={false}
          autoCapitalize="none"
          aria-invalid={Boolean(error)}
          aria-describedby={error && errorId}
          onChange={({ target }) => setText(target.value)}
        />
        {errorOffset !== null && <ErrorExcerpt text={text} offset={errorOffset} />}
        <ErrorText id={errorId}>{error?.message}</ErrorText>
        {hasReplacedText && (
          <Button icon={Undo2} onClick={restoreReplacedText}>
            Restore what you typed
          </Button>
        )}
      </div>
    </Dialog>
  );
}
