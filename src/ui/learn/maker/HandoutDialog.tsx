import { Copy, FileDown, FilePen, ImageDown, Maximize, Play } from "lucide-react";
import { type ReactNode, useMemo, useRef } from "react";
import { copyText } from "../../../app/clipboard.ts";
import { useSession } from "../../../app/hooks.ts";
import type { RouteDialogProps } from "../../../app/route.ts";
import { toSafeFileName } from "../../../core/formats/file-names.ts";
import {
  LESSON_FILE_EXTENSION,
  printLessonFile,
  printPackedLessonFile,
} from "../../../core/formats/lesson/file.ts";
import { isCustomLessonId } from "../../../core/formats/lesson/lesson-id.ts";
import { createBuiltInLessonLink, createLessonLink } from "../../../core/formats/lesson/link.ts";
import { encodeQrCode, toQrCodeSvg } from "../../../core/formats/lesson/qr-code.ts";
import { findBuiltInLesson } from "../../../core/lessons/catalogue.ts";
import type { LessonEntry } from "../../../core/lessons/lesson.ts";
import { InputError, quoteText } from "../../../core/plant/errors.ts";
import { Button } from "../../primitives/Button.tsx";
import { Dialog } from "../../primitives/Dialog.tsx";
import { downloadFile } from "../../primitives/download.ts";
import { ErrorText } from "../../primitives/feedback.tsx";
import { isLoopbackHostname, LOOPBACK_WARNING } from "../../primitives/loopback.ts";
import { startLessonAttempt } from "../open-lesson.ts";
import { compileLessonDraft, useLessonDraft } from "./draft-store.ts";
import "./maker.css";

function HandoutContent({ entry }: { entry: LessonEntry }): ReactNode {
  const session = useSession();
  const { id, lesson } = entry;
  const isBuiltIn = !isCustomLessonId(id);
  // Pupils can open this dialog too, and a file would fix a built-in mystery's answers or show them.
  const canSaveFile = !isBuiltIn || lesson.tasks.every(({ type }) => type !== "mystery");
  const link = useMemo(
    () =>
      isBuiltIn
        ? createBuiltInLessonLink(location.href, id)
        : createLessonLink(location.href, lesson),
    [isBuiltIn, id, lesson],
  );
  const qrCodeSvg = useMemo(() => {
    const modules = encodeQrCode(link);
    return modules && toQrCodeSvg(modules);
  }, [link]);
  const qrCodeRef = useRef<HTMLImageElement>(null);
  const baseName = toSafeFileName(lesson.title, "lesson");
  const downloadLessonFile = (name: string, text: string): void =>
    downloadFile(name + LESSON_FILE_EXTENSION, text, "application/json");
  return (
    <div className="handout-columns">
      {qrCodeSvg ? (
        <img
          ref={qrCodeRef}
          alt="QR code of the link"
          src={`data:image/svg+xml,${encodeURIComponent(qrCodeSvg)}`}
        />
      ) : (
        <p className="card">
          This lesson is too large for a QR code. Hand out its link or its file, or use fewer
          plants.
        </p>
      )}
      <div className="stack">
        <input
          readOnly
          aria-label="Lesson link"
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Button
          variant="primary"
          icon={Copy}
          data-autofocus
          onClick={() => copyText(session, link, "Link copied.")}
        >
          Copy link
        </Button>
        {isLoopbackHostname(location.hostname) && <ErrorText>{LOOPBACK_WARNING}</ErrorText>}
        {qrCodeSvg && document.fullscreenEnabled && (
          <Button icon={Maximize} onClick={() => qrCodeRef.current?.requestFullscreen()}>
            Show the code full screen
          </Button>
        )}
        {qrCodeSvg && (
          <Button
            icon={ImageDown}
            onClick={() => downloadFile(`${baseName}.svg`, qrCodeSvg, "image/svg+xml")}
          >
            Save QR code
          </Button>
        )}
        {canSaveFile && (
          <>
            <Button
              icon={FileDown}
              onClick={() => downloadLessonFile(baseName, printPackedLessonFile(lesson))}
            >
              Save lesson file
            </Button>
            <Button
              icon={FilePen}
              onClick={() =>
                downloadLessonFile(`${baseName}-with-answers`, printLessonFile(lesson))
              }
            >
              Save an editable copy, with answers
            </Button>
          </>
        )}
        <Button icon={Play} onClick={() => startLessonAttempt(session, entry)}>
          Try it as a pupil
        </Button>
        <p className="small muted">
          The link and the lesson file hold a mystery’s answer in packed form. It cannot be read in
          an editor, but a pupil who can program could unpack it. Use it for learning, not for
          exams.
        </p>
      </div>
    </div>
  );
}

/** Shares the built-in lesson whose id is `argument` or, with no `argument`, the teacher's draft. */
export default function HandoutDialog({
  argument: builtInId,
  onClose,
}: RouteDialogProps): ReactNode {
  const { draft } = useLessonDraft();
  const result = useMemo(() => {
    if (builtInId === undefined) return compileLessonDraft(draft);
    return (
      findBuiltInLesson(builtInId) ??
      new InputError(`No built-in lesson has the id ${quoteText(builtInId)}.`)
    );
  }, [builtInId, draft]);
  if (result instanceof InputError) {
    return (
      <Dialog title="Nothing to hand out" onClose={onClose}>
        <ErrorText>{result.message}</ErrorText>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={`Hand out “${result.lesson.title}”`}
      size="large"
      className="handout"
      onClose={onClose}
    >
      <HandoutContent entry={result} />
    </Dialog>
  );
}
