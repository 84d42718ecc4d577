import { SearchX } from "lucide-react";
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useMemo,
  useRef,
  useState,
} from "react";
import { useSession, useSessionState } from "../../app/hooks.ts";
import { isKeyBindingMatch } from "../../app/key-bindings.ts";
import { raisePanel } from "../../app/panel-height.ts";
import { setCheckedPlants } from "../../app/selection.ts";
import { EMPTY_SEARCH_QUERY, listPlantIds, type PlantList } from "../../core/simulation/search.ts";
import { EmptyState } from "../primitives/feedback.tsx";
import { BulkActionBar } from "./BulkActionBar.tsx";
import { PlantRow } from "./PlantRow.tsx";
import { SearchBar } from "./SearchBar.tsx";
import { usePlantList } from "./usePlantList.ts";
import { useVirtualRows } from "./useVirtualRows.ts";

const ROW_HEIGHT_PX = 68;

/** Moves the focus to the same control in the previous or next row. */
function handleRowNavigation(event: KeyboardEvent): void {
  const isPrevious = isKeyBindingMatch(event.nativeEvent, "focusPreviousRow");
  if (!isPrevious && !isKeyBindingMatch(event.nativeEvent, "focusNextRow")) return;
  const controls = [...event.currentTarget.querySelectorAll<HTMLElement>("input, button")];
  const controlsPerRow = controls.length / event.currentTarget.childElementCount;
  const focusedIndex = controls.indexOf(event.target as HTMLElement);
  controls[focusedIndex + (isPrevious ? -controlsPerRow : controlsPerRow)]?.focus();
  event.preventDefault();
}

function CheckAllCheckbox(props: { list: PlantList; checkedCount: number }): ReactNode {
  const { list, checkedCount } = props;
  const session = useSession();
  const areAllChecked = checkedCount > 0 && checkedCount === list.getCount();
  return (
    <label className="row-checkbox">
      <input
        type="checkbox"
        aria-label="Choose all"
        checked={areAllChecked}
        disabled={list.getCount() === 0}
        onChange={() => setCheckedPlants(session, areAllChecked ? [] : listPlantIds(list))}
      />
    </label>
  );
}

interface PlantTableProps {
  readonly label: string;
  readonly location: "island" | "bank";
  /** Rendered while `location` has no plants. */
  readonly emptyState: ReactNode;
}

/** A searchable, virtualised table of the plants in `location`. */
export function PlantTable({ label, location, emptyState }: PlantTableProps): ReactNode {
  const session = useSession();
  const [query, setQuery] = useState(EMPTY_SEARCH_QUERY);
  const list = usePlantList(location, query);
  const matchCount = list.getCount();
  const totalCount = useSessionState(({ garden }) => garden[`${location}Ids`].length);
  const checkedIds = useSessionState((state) => state.checkedIds);
  const revision = useSessionState((state) => state.revision);
  // A plant that the search hides stays checked, but no action applies to it.
  const listedCheckedIds = useMemo(
    () => (checkedIds.size > 0 ? listPlantIds(list).filter((id) => checkedIds.has(id)) : []),
    [list, checkedIds, revision],
  );
  const containerRef = useRef<HTMLDivElement>(null);
  const virtualRows = useVirtualRows(containerRef, matchCount, ROW_HEIGHT_PX);
  const style = {
    "--row-height": `${ROW_HEIGHT_PX}px`,
    "--space-before": `${virtualRows.spaceBeforePx}px`,
    "--space-after": `${virtualRows.spaceAfterPx}px`,
  } as CSSProperties;
  return (
    <>
      {totalCount > 0 && (
        <SearchBar query={query} onChange={setQuery} onSearchStart={() => raisePanel(session)} />
      )}
      {/* Precedes the rows in the DOM, so that Tab reaches it without passing every row. */}
      {listedCheckedIds.length > 0 && <BulkActionBar location={location} ids={listedCheckedIds} />}
      <div ref={containerRef} className="scroll-container table-scroll-container">
        <table
          aria-label={label}
          aria-rowcount={matchCount + 1}
          className="plant-table"
          style={style}
        >
          <thead className={totalCount === 0 ? "visually-hidden" : undefined}>
            <tr aria-rowindex={1}>
              <td>
                <CheckAllCheckbox list={list} checkedCount={listedCheckedIds.length} />
              </td>
              <th scope="col">
                Plant
                {matchCount < totalCount &&
                  ` (${matchCount.toLocaleString("en")} of ${totalCount.toLocaleString("en")})`}
              </th>
              <th scope="col" className="generation">
                <abbr title="Generation">Gen</abbr>
              </th>
              <th scope="col">
                <span className="visually-hidden">Star</span>
              </th>
            </tr>
          </thead>
          <tbody onKeyDown={handleRowNavigation}>
            {virtualRows.rowIndices.map((index) => (
              <PlantRow key={list.getId(index)} id={list.getId(index)} index={index} />
            ))}
          </tbody>
        </table>
        {totalCount === 0 && emptyState}
        {totalCount > 0 && matchCount === 0 && (
          <EmptyState icon={SearchX}>No plant fits that search.</EmptyState>
        )}
      </div>
    </>
  );
}
