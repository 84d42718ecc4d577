import { Check, Wind } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { createStore, useStore } from "zustand";
import { useSaveState, useService, useSession } from "../../app/hooks.ts";
import { defineSessionService } from "../../app/service.ts";
import { readProgressLessonId } from "../../core/formats/lesson/progress-record.ts";
import { CHALLENGES } from "../../core/lessons/challenges.ts";
import { COURSE_LESSONS, MYSTERY_LESSONS } from "../../core/lessons/course.ts";
import type { BreedToTargetTask, LessonEntry } from "../../core/lessons/lesson.ts";
import { parsePlant } from "../../core/notation/read.ts";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";
import { SegmentedControl } from "../primitives/fields.tsx";
import { useBestScore } from "./best-scores.ts";
import { CustomLessonSection } from "./CustomLessonSection.tsx";
import { openLesson } from "./open-lesson.ts";
import { StarRating } from "./StarRating.tsx";
import { TeacherSection } from "./TeacherSection.tsx";

const SECTION_OPTIONS = [
  { value: "challenges", label: "Challenges" },
  { value: "lessons", label: "Lessons" },
  { value: "teachers", label: "For teachers" },
] as const;

interface CatalogueState {
  readonly section: (typeof SECTION_OPTIONS)[number]["value"];
  /** The lesson whose button takes the focus when the catalogue is next mounted. */
  readonly focusLessonId: string | null;
}

/** Outlives the component, so that leaving a lesson restores the section and the focus. */
const getCatalogueStore = defineSessionService(() =>
  createStore<CatalogueState>(() => ({ section: "challenges", focusLessonId: null })),
);

interface CatalogueItemProps {
  readonly entry: LessonEntry;
  readonly className: string;
  readonly children: ReactNode;
}

function CatalogueItem({ entry, className, children }: CatalogueItemProps): ReactNode {
  const session = useSession();
  const catalogueStore = useService(getCatalogueStore);
  const buttonRef = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (catalogueStore.getState().focusLessonId !== entry.id) return;
    catalogueStore.setState({ focusLessonId: null });
    buttonRef.current?.focus();
  }, [catalogueStore, entry]);
  const handleClick = (): void => {
    catalogueStore.setState({ focusLessonId: entry.id });
    void openLesson(session, entry);
  };
  return (
    <li>
      <button
        ref={buttonRef}
        type="button"
        className={`learn-entry ${className}`}
        onClick={handleClick}
      >
        {children}
      </button>
    </li>
  );
}

function ChallengeItem({ entry }: { entry: LessonEntry }): ReactNode {
  const { title, isWindOnly, tasks } = entry.lesson;
  const { targetString, par = 1 } = tasks[0] as BreedToTargetTask;
  const target = useMemo(() => parsePlant(targetString), [targetString]);
  const bestScore = useBestScore(entry.id);
  return (
    <CatalogueItem entry={entry} className="challenge">
      <PlantThumbnail plant={target} label="" />
      <span className="learn-entry-title">{title}</span>
      <span className="small muted learn-entry-footer">
        {isWindOnly && <Wind size={13} role="img" aria-label="By wind only" />}
        {bestScore === null ? `Par ${par}` : <StarRating crossCount={bestScore} par={par} />}
      </span>
    </CatalogueItem>
  );
}

function LessonItem({ entry }: { entry: LessonEntry }): ReactNode {
  const { title, question, plants } = entry.lesson;
  const plant = useMemo(() => parsePlant(plants[0].plantString), [plants]);
  const isComplete = useBestScore(entry.id) !== null;
  const isStarted = useSaveState(({ gardens }) =>
    gardens.some(({ attachment }) => readProgressLessonId(attachment) === entry.id),
  );
  const lastSentence = question.split(/(?<=\.) /).at(-1);
  return (
    <CatalogueItem entry={entry} className="lesson">
      <PlantThumbnail plant={plant} framing="flower" label="" />
      <span>
        <span className="learn-entry-title">{title}</span>{" "}
        <span className="small muted">{lastSentence}</span>
      </span>
      {isComplete && <Check size={18} className="learn-success" role="img" aria-label="Done" />}
      {!isComplete && isStarted && <span className="small muted">Begun</span>}
    </CatalogueItem>
  );
}

function LessonList({
  title,
  entries,
}: {
  title: string;
  entries: readonly LessonEntry[];
}): ReactNode {
  return (
    <>
      <h3>{title}</h3>
      <ul className="learn-list">
        {entries.map((entry) => (
          <LessonItem key={entry.id} entry={entry} />
        ))}
      </ul>
    </>
  );
}

export function LessonCatalogue(): ReactNode {
  const catalogueStore = useService(getCatalogueStore);
  const section = useStore(catalogueStore, (state) => state.section);
  return (
    <>
      <h2 className="visually-hidden">Learn</h2>
      <SegmentedControl
        label="What to do"
        options={SECTION_OPTIONS}
        value={section}
        onChange={(nextSection) => catalogueStore.setState({ section: nextSection })}
      />
      {section === "challenges" && (
        <>
          <h3>Breed this</h3>
          <p className="muted">
            Match the picture in as few crosses as you can. Each challenge has its own island, and
            your garden waits for you.
          </p>
          <ul className="learn-list challenges">
            {CHALLENGES.map((entry) => (
              <ChallengeItem key={entry.id} entry={entry} />
            ))}
          </ul>
        </>
      )}
      {section === "lessons" && (
        <>
          <LessonList title="Predict, breed, compare" entries={COURSE_LESSONS} />
          <LessonList title="Mysteries" entries={MYSTERY_LESSONS} />
          <CustomLessonSection />
        </>
      )}
      {section === "teachers" && <TeacherSection />}
    </>
  );
}
