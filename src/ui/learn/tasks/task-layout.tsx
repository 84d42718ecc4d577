import { ArrowRight, Check, Lightbulb, type LucideIcon } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { Lesson, Task } from "../../../core/lessons/lesson.ts";
import { isOnLastTask } from "../../../core/lessons/progress.ts";
import type { TaskState } from "../../../core/lessons/task-state.ts";
import { isFlowerGene } from "../../../core/plant/genes.ts";
import { Button } from "../../primitives/Button.tsx";
import { useLessonController } from "../lesson-controller.ts";

export interface TaskProps<TaskType extends Task = Task> {
  readonly state: TaskState<TaskType>;
}

export type ThumbnailFraming = "plant" | "flower";

/** Thumbnails show a close-up of a flower if every counted gene is visible in one. */
export function getThumbnailFraming({ countedGenes }: Lesson): ThumbnailFraming {
  return countedGenes.every(isFlowerGene) ? "flower" : "plant";
}

/** Returns "Step 2 of 3: Predict", or only `title` if the lesson has one task. */
export function formatStepTitle({ progress, taskIndex }: TaskState, title: string): string {
  const taskCount = progress.lesson.tasks.length;
  return taskCount > 1 ? `Step ${taskIndex + 1} of ${taskCount}: ${title}` : title;
}

interface TaskStageProps {
  readonly title: string;
  readonly icon?: LucideIcon;
  readonly children: ReactNode;
}

/** One stage of a task. Its heading takes the focus if the focused button has been unmounted. */
export function TaskStage({ title, icon: Icon, children }: TaskStageProps): ReactNode {
  const headingRef = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    headingRef.current?.focus({ preventScroll: true });
    headingRef.current?.closest(".tab-page")?.scrollTo({ top: 0 });
  }, []);
  return (
    <section className="stack">
      <h3 ref={headingRef} tabIndex={-1} className="learn-heading">
        {Icon && <Icon size={19} aria-hidden />}
        {title}
      </h3>
      {children}
    </section>
  );
}

/** Shows the lesson's question in the first task, and in any later task that has no prompt. */
export function LessonQuestion({ state: { progress, task, taskIndex } }: TaskProps): ReactNode {
  const { question } = progress.lesson;
  const isVisible = question && (taskIndex === 0 || !task.prompt);
  return isVisible && <p className="learn-prose">{question}</p>;
}

export function TaskPrompt({ state, fallback }: TaskProps & { fallback: string }): ReactNode {
  return <p className="learn-prose learn-prompt">{state.task.prompt || fallback}</p>;
}

export function TaskExplanation({ state: { task } }: TaskProps): ReactNode {
  return (
    task.explanation && (
      <div className="learn-explanation">
        <Lightbulb size={17} aria-hidden />
        <p className="learn-prose">{task.explanation}</p>
      </div>
    )
  );
}

export function CompleteTaskButton({ state }: TaskProps): ReactNode {
  const controller = useLessonController();
  const isLastTask = isOnLastTask(state.progress);
  return (
    <Button
      variant="primary"
      icon={isLastTask ? Check : ArrowRight}
      onClick={() => controller.completeTask(state)}
    >
      {isLastTask ? "Finish" : "Next step"}
    </Button>
  );
}

/** Keeps its buttons at the bottom of the panel while the panel scrolls. */
export function StickyActionBar({ children }: { children: ReactNode }): ReactNode {
  return <div className="learn-action-bar">{children}</div>;
}
