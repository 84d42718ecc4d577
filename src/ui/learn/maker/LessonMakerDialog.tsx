import { Share2 } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useSession } from "../../../app/hooks.ts";
import type { RouteDialogProps } from "../../../app/route.ts";
import type { LessonDraft } from "../../../core/lessons/draft.ts";
import { LESSON_LIMITS } from "../../../core/lessons/lesson.ts";
import { InputError } from "../../../core/plant/errors.ts";
import { GeneSelector } from "../../plant/GeneSelector.tsx";
import { Button } from "../../primitives/Button.tsx";
import { Dialog } from "../../primitives/Dialog.tsx";
import { ErrorText } from "../../primitives/feedback.tsx";
import { DraftPlantList } from "./DraftPlantList.tsx";
import { DraftRuleFields } from "./DraftRuleFields.tsx";
import { DraftTaskFields } from "./DraftTaskFields.tsx";
import { compileLessonDraft, useLessonDraft } from "./draft-store.ts";
import "./maker.css";

const WRITE_REFUSED_MESSAGE =
  "This browser would not store your draft. Hand it out and save its file before you close the page.";

export default function LessonMakerDialog({ onClose }: RouteDialogProps): ReactNode {
  const { router } = useSession();
  const { draft, readError, isWriteRefused, updateDraft } = useLessonDraft();
  const titleId = useId();
  const questionId = useId();
  // The message is shown only while `draft` is the one that failed.
  const [failure, setFailure] = useState<{ draft: LessonDraft; message: string } | null>(null);
  const handleSubmit = (): void => {
    const result = compileLessonDraft(draft);
    if (result instanceof InputError) setFailure({ draft, message: result.message });
    else router.openDialog({ name: "lesson-handout" });
  };
  const footer = (
    <>
      <ErrorText>
        {failure?.draft === draft ? failure.message : isWriteRefused && WRITE_REFUSED_MESSAGE}
      </ErrorText>
      <Button variant="primary" icon={Share2} onClick={handleSubmit}>
        Hand it out
      </Button>
    </>
  );
  return (
    <Dialog title="Make a lesson" size="medium" className="maker" footer={footer} onClose={onClose}>
      {readError && (
        <ErrorText>
          Your saved draft cannot be read. It is kept until you change something here. {readError}
        </ErrorText>
      )}
      <div className="maker-columns">
        <div className="stack">
          <div className="field">
            <label htmlFor={titleId}>Title</label>
            <input
              id={titleId}
              data-autofocus
              maxLength={LESSON_LIMITS.titleLength}
              value={draft.title}
              onChange={({ target }) => updateDraft({ title: target.value })}
            />
          </div>
          <div className="field">
            <label htmlFor={questionId}>Question</label>
            <textarea
              id={questionId}
              rows={2}
              placeholder="Does the red one breed true?"
              maxLength={LESSON_LIMITS.textLength}
              value={draft.question}
              onChange={({ target }) => updateDraft({ question: target.value })}
            />
          </div>
          <GeneSelector
            labels={["Count by", "And by"]}
            genes={draft.countedGenes}
            onChange={(countedGenes) => updateDraft({ countedGenes })}
          />
        </div>
        <DraftPlantList />
        <div className="stack">
          <DraftTaskFields />
          <DraftRuleFields />
        </div>
      </div>
    </Dialog>
  );
}
