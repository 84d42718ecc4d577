import { type ReactNode, useId } from "react";
import { LESSON_LIMITS } from "../../../core/lessons/lesson.ts";
import { useLessonController } from "../lesson-controller.ts";
import { FreeCrossingPanel } from "./FreeCrossingPanel.tsx";
import {
  CompleteTaskButton,
  formatStepTitle,
  LessonQuestion,
  TaskPrompt,
  type TaskProps,
  TaskStage,
} from "./task-layout.tsx";

export function WritingTaskView({ state }: TaskProps): ReactNode {
  const controller = useLessonController();
  const textareaId = useId();
  const { writtenAnswer = "" } = state.taskProgress;
  return (
    <TaskStage title={formatStepTitle(state, "Explain")}>
      <LessonQuestion state={state} />
      <TaskPrompt
        state={state}
        fallback="Cross as often as you like, then answer in your own words."
      />
      <FreeCrossingPanel state={state}>
        <div className="field">
          <label htmlFor={textareaId}>Your answer</label>
          <textarea
            id={textareaId}
            className="learn-textarea"
            rows={4}
            maxLength={LESSON_LIMITS.textLength}
            value={writtenAnswer}
            onChange={({ target }) => controller.updateTask(state, { writtenAnswer: target.value })}
          />
        </div>
        {writtenAnswer.trim() && <CompleteTaskButton state={state} />}
      </FreeCrossingPanel>
    </TaskStage>
  );
}
