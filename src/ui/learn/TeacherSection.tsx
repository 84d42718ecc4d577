import { PencilRuler, QrCode } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSession } from "../../app/hooks.ts";
import { BUILT_IN_LESSONS } from "../../core/lessons/catalogue.ts";
import { COURSE_LESSONS } from "../../core/lessons/course.ts";
import { Button } from "../primitives/Button.tsx";
import { Select } from "../primitives/fields.tsx";

const LESSON_OPTIONS = BUILT_IN_LESSONS.map(({ id, lesson }) => ({
  value: id,
  label: lesson.title,
}));

export function TeacherSection(): ReactNode {
  const { router } = useSession();
  const [lessonId, setLessonId] = useState(COURSE_LESSONS[0].id);
  return (
    <>
      <p className="muted">
        Hand out a link, a QR code or a file. Every pupil gets the same plants and their own luck,
        and hands in a CSV. Nobody needs an account.
      </p>
      <section className="card stack">
        <h3>Make your own</h3>
        <p>Choose plants from your garden, hide what they carry, and set a question or a target.</p>
        <Button
          variant="primary"
          icon={PencilRuler}
          onClick={() => router.openDialog({ name: "lesson-maker" })}
        >
          Make a lesson
        </Button>
      </section>
      <section className="card stack">
        <h3>Hand out one of ours</h3>
        <Select
          label="Lesson or challenge"
          options={LESSON_OPTIONS}
          value={lessonId}
          onChange={setLessonId}
        />
        <Button
          icon={QrCode}
          onClick={() => router.openDialog({ name: "lesson-handout", argument: lessonId })}
        >
          Get its link
        </Button>
      </section>
    </>
  );
}
