import { Check, Lock, X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { MysteryTask } from "../../../core/lessons/lesson.ts";
import {
  type GradedHiddenAlleleQuestion,
  gradeMystery,
  type HiddenAlleleQuestion,
  listMysteryQuestions,
} from "../../../core/lessons/mystery.ts";
import { GENE_TABLE } from "../../../core/plant/genes.ts";
import { PlantThumbnail } from "../../plant/PlantThumbnail.tsx";
import { Button } from "../../primitives/Button.tsx";
import { Select } from "../../primitives/fields.tsx";
import { useLessonController } from "../lesson-controller.ts";
import { FreeCrossingPanel } from "./FreeCrossingPanel.tsx";
import {
  CompleteTaskButton,
  formatStepTitle,
  getThumbnailFraming,
  LessonQuestion,
  StickyActionBar,
  TaskExplanation,
  TaskPrompt,
  type TaskProps,
  TaskStage,
} from "./task-layout.tsx";

function MysteryAnswerForm({
  state,
  questions,
}: TaskProps & { questions: readonly HiddenAlleleQuestion[] }): ReactNode {
  const controller = useLessonController();
  const [answers, setAnswers] = useState(() => questions.map(() => ""));
  return (
    <section className="card stack">
      <h3>Your answer</h3>
      {questions.map(({ plantName, gene, expressedAlleleName, choices }, index) => (
        <Select
          key={`${gene} ${plantName}`}
          label={`${plantName}’s ${GENE_TABLE[gene].label} alleles are ${expressedAlleleName} and…`}
          options={[
            { value: "", label: "Choose…" },
            ...choices.map((value) => ({
              value,
              label: value === expressedAlleleName ? `${value} as well` : value,
            })),
          ]}
          value={answers[index]}
          onChange={(alleleName) => setAnswers(answers.with(index, alleleName))}
        />
      ))}
      <p className="small muted">You get one try, so cross until you are sure.</p>
      <Button
        variant="primary"
        icon={Lock}
        disabled={answers.includes("")}
        onClick={() => controller.updateTask(state, { mysteryAnswers: answers })}
      >
        Lock in my answer
      </Button>
    </section>
  );
}

function describeMysterySolution({
  plantName,
  expressedAlleleName,
  correctAnswer,
}: HiddenAlleleQuestion): string {
  return correctAnswer === expressedAlleleName
    ? `${plantName} has two ${correctAnswer} alleles.`
    : `${plantName} shows ${expressedAlleleName} and hides ${correctAnswer}.`;
}

function MysteryResults({
  state,
  questions,
}: TaskProps & { questions: readonly GradedHiddenAlleleQuestion[] }): ReactNode {
  const correctCount = questions.filter(({ isCorrect }) => isCorrect).length;
  const framing = getThumbnailFraming(state.progress.lesson);
  return (
    <TaskStage
      title={
        correctCount === questions.length
          ? "Solved!"
          : `${correctCount} of ${questions.length} right`
      }
    >
      <ul className="learn-list" aria-label="Answers">
        {questions.map((question) => (
          <li key={`${question.gene} ${question.plantName}`} className="learn-row">
            <PlantThumbnail plant={question.plant} framing={framing} size={44} label="" />
            <span className="grow">
              {describeMysterySolution(question)}
              {!question.isCorrect && (
                <span className="muted"> You said {question.pupilAnswer}.</span>
              )}
            </span>
            {question.isCorrect ? (
              <Check className="learn-success" role="img" aria-label="Right" />
            ) : (
              <X className="learn-error" role="img" aria-label="Wrong" />
            )}
          </li>
        ))}
      </ul>
      <TaskExplanation state={state} />
      <StickyActionBar>
        <CompleteTaskButton state={state} />
      </StickyActionBar>
    </TaskStage>
  );
}

export function MysteryTaskView({ state }: TaskProps<MysteryTask>): ReactNode {
  const { task } = state;
  const { lesson } = state.progress;
  const { mysteryAnswers } = state.taskProgress;
  const questions = useMemo(() => listMysteryQuestions(lesson, task), [lesson, task]);
  if (mysteryAnswers)
    return <MysteryResults state={state} questions={gradeMystery(questions, mysteryAnswers)} />;
  return (
    <TaskStage title={formatStepTitle(state, "Find out")}>
      <LessonQuestion state={state} />
      <TaskPrompt
        state={state}
        fallback="Cross as often as you like, then say what each plant marked ? hides."
      />
      <FreeCrossingPanel state={state}>
        <MysteryAnswerForm state={state} questions={questions} />
      </FreeCrossingPanel>
    </TaskStage>
  );
}
