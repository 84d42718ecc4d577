import type { ReactNode } from "react";
import { useSaveState, useSession, useSessionState } from "../../app/hooks.ts";
import { InputError } from "../../core/plant/errors.ts";
import { ErrorText } from "../primitives/feedback.tsx";
import { Subpage } from "../primitives/Subpage.tsx";
import { LessonCatalogue } from "./LessonCatalogue.tsx";
import { LessonPage } from "./LessonPage.tsx";
import { useLessonController } from "./lesson-controller.ts";
import "./learn.css";
import "./tasks/tasks.css";

export default function LearnTab(): ReactNode {
  const { gardens } = useSession();
  const gardenKey = useSaveState((saveState) => saveState.gardenKey);
  // The garden is mutated in place, so only `revision` signals a change.
  useSessionState(({ revision }) => revision);
  const state = useLessonController().getCurrentTaskState();
  if (state === null) return <LessonCatalogue />;
  if (!(state instanceof InputError)) return <LessonPage key={gardenKey} state={state} />;
  return (
    <Subpage title="Lesson" onBack={() => gardens.openLastNonLessonGarden()}>
      <ErrorText>
        This garden’s lesson cannot be read, and may come from a newer Windflower. {state.message}
      </ErrorText>
    </Subpage>
  );
}
