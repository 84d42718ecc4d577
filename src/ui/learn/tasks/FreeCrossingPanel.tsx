import { type ReactNode, useRef } from "react";
import { usePermissions } from "../../../app/hooks.ts";
import { mergeCrossesByParents } from "../../../core/lessons/crosses.ts";
import type { Lesson } from "../../../core/lessons/lesson.ts";
import { COUNTING_LITTER_SIZE } from "../../../core/lessons/litter.ts";
import { countPhenotypes } from "../../../core/lessons/phenotypes.ts";
import { listBreedingStock } from "../../../core/lessons/task-state.ts";
import { formatCount } from "../../../core/plant/text.ts";
import { areAllelesConcealed } from "../../../core/simulation/gene-view.ts";
import type { Specimen } from "../../../core/simulation/specimen.ts";
import { PlantThumbnail } from "../../plant/PlantThumbnail.tsx";
import { Button } from "../../primitives/Button.tsx";
import { CrossButton, formatParentNames } from "./CrossButton.tsx";
import { ParentGrid, useParentSelection } from "./ParentGrid.tsx";
import { getThumbnailFraming, StickyActionBar, type TaskProps } from "./task-layout.tsx";

interface PhenotypeCountListProps {
  readonly lesson: Lesson;
  readonly seedlings: readonly Specimen[];
}

function PhenotypeCountList({ lesson, seedlings }: PhenotypeCountListProps): ReactNode {
  return (
    <ul className="learn-counts">
      {countPhenotypes(seedlings, lesson.countedGenes).map(
        ({ name, label, examplePlant, count }) => (
          <li key={name} style={{ backgroundSize: `${(100 * count) / seedlings.length}% 100%` }}>
            <PlantThumbnail
              plant={examplePlant}
              framing={getThumbnailFraming(lesson)}
              size={32}
              label=""
            />
            <b>{count}</b> {label}
          </li>
        ),
      )}
    </ul>
  );
}

/** Lets the pupil cross any plants, and counts phenotypes by pair. `children` is the answer form. */
export function FreeCrossingPanel({
  state,
  children,
}: TaskProps & { children: ReactNode }): ReactNode {
  const { garden, crosses } = state;
  const { lesson } = state.progress;
  const permissions = usePermissions();
  const selection = useParentSelection(2);
  const answerRef = useRef<HTMLDivElement>(null);
  const focusAnswer = (): void => {
    answerRef.current?.scrollIntoView({ block: "nearest" });
    answerRef.current?.querySelector<HTMLElement>("select, textarea")?.focus();
  };
  const renderMysteryBadge = (specimen: Specimen): ReactNode =>
    areAllelesConcealed(permissions, specimen) && (
      <span role="img" aria-label="mystery">
        ?
      </span>
    );
  const latestSeedlings = crosses.at(-1)?.seedlings ?? [];
  const gridProps = { selection, framing: getThumbnailFraming(lesson) };
  return (
    <>
      <div className="stack">
        <ParentGrid
          label="Plants to cross"
          specimens={listBreedingStock(state)}
          renderBadge={renderMysteryBadge}
          {...gridProps}
        />
        <div className="stack" aria-live="polite">
          {mergeCrossesByParents(crosses).map(({ parentIds, seedlings }) => (
            <div key={String(parentIds)} className="field">
              <p>
                {formatParentNames(garden, parentIds)}{" "}
                <span className="muted">· {formatCount(seedlings.length, "seedling")}</span>
              </p>
              <PhenotypeCountList lesson={lesson} seedlings={seedlings} />
            </div>
          ))}
        </div>
        {latestSeedlings.length > 0 && (
          <details>
            <summary>Breed from a seedling</summary>
            <ParentGrid label="Latest seedlings" specimens={latestSeedlings} {...gridProps} />
          </details>
        )}
        <StickyActionBar>
          <CrossButton state={state} selection={selection} litterSize={COUNTING_LITTER_SIZE} />
          <Button onClick={focusAnswer}>Answer</Button>
        </StickyActionBar>
      </div>
      <div ref={answerRef} className="stack">
        {children}
      </div>
    </>
  );
}
