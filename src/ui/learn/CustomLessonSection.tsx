import { FolderOpen, Play } from "lucide-react";
import type { ReactNode } from "react";
import { useSaveState, useSession } from "../../app/hooks.ts";
import { showNotification } from "../../app/notifications.ts";
import type { GardenListEntry } from "../../app/persistence/database.ts";
import { isCustomLessonId } from "../../core/formats/lesson/lesson-id.ts";
import { readProgressLessonId } from "../../core/formats/lesson/progress-record.ts";
import { Button } from "../primitives/Button.tsx";
import { ImportFileButton } from "../saving/ImportFileButton.tsx";
import { openLessonLink } from "./open-lesson.ts";

/** Returns the first garden of each teacher's lesson. `gardens` has the most recently saved first. */
function listLatestAttempts(gardens: readonly GardenListEntry[]): GardenListEntry[] {
  const gardensByLessonId = Map.groupBy(gardens, ({ attachment }) =>
    readProgressLessonId(attachment),
  );
  return [...gardensByLessonId]
    .filter(([lessonId]) => lessonId !== null && isCustomLessonId(lessonId))
    .map(([, attempts]) => attempts[0]);
}

/** Lets a pupil resume a teacher's lesson, or open one from a link or a file. */
export function CustomLessonSection(): ReactNode {
  const session = useSession();
  const gardens = useSaveState((state) => state.gardens);
  const handleSubmit = async (formData: FormData): Promise<void> => {
    if (await openLessonLink(session, String(formData.get("link")))) return;
    showNotification(session, "That is not a link to a lesson. One has “#lesson” in it.", "error");
  };
  return (
    <>
      <h3>From your teacher</h3>
      {listLatestAttempts(gardens).map(({ key, name }) => (
        <Button key={key} icon={Play} onClick={() => session.gardens.openGarden(key)}>
          <span className="truncate">Carry on: {name}</span>
        </Button>
      ))}
      <form className="row" action={handleSubmit}>
        <input
          className="grow"
          name="link"
          aria-label="Lesson link"
          placeholder="Paste a link"
          required
        />
        <Button type="submit">Open</Button>
        <ImportFileButton icon={FolderOpen} aria-label="Open a lesson file">
          File
        </ImportFileButton>
      </form>
    </>
  );
}
