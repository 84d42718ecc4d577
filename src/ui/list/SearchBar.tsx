import { ListFilter, Search } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { GENE_TABLE, GENES } from "../../core/plant/genes.ts";
import { capitalise } from "../../core/plant/text.ts";
import {
  countActiveFilters,
  EMPTY_SEARCH_QUERY,
  type SearchQuery,
  type SortOrder,
} from "../../core/simulation/search.ts";
import { Button } from "../primitives/Button.tsx";
import { Checkbox, Select } from "../primitives/fields.tsx";
import { ValidatedInput } from "../primitives/inputs.tsx";
import type { SelectOption } from "../primitives/options.ts";

const SORT_ORDER_OPTIONS: readonly SelectOption<SortOrder>[] = [
  { value: "oldest", label: "Oldest first" },
  { value: "newest", label: "Newest first" },
  { value: "name", label: "Name" },
  { value: "colour", label: "Colour" },
  { value: "generation", label: "Latest generation" },
  { value: "starred", label: "Starred first" },
];

interface AlleleSelectProps {
  readonly label: string;
  /** An allele name of any gene, or an empty string for no filter. */
  readonly value: string;
  readonly onChange: (alleleName: string) => void;
}

function AlleleSelect({ label, value, onChange }: AlleleSelectProps): ReactNode {
  const selectId = useId();
  return (
    <div className="field">
      <label htmlFor={selectId}>{label}</label>
      <select id={selectId} value={value} onChange={({ target }) => onChange(target.value)}>
        <option value="">anything</option>
        {GENES.map((gene) => (
          <optgroup key={gene} label={capitalise(gene)}>
            {GENE_TABLE[gene].alleleNames.map((alleleName) => (
              <option key={alleleName}>{alleleName}</option>
            ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

/** Returns null, which matches any generation, for empty `text`. */
function parseGeneration(text: string): number | null | undefined {
  if (text === "") return null;
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

interface SearchFiltersProps {
  readonly query: SearchQuery;
  readonly onChange: (query: SearchQuery) => void;
}

function SearchFilters({ query, onChange }: SearchFiltersProps): ReactNode {
  const generationInputId = useId();
  const updateQuery = (update: Partial<SearchQuery>): void => onChange({ ...query, ...update });
  return (
    <div className="search-filters card">
      <AlleleSelect
        label="Shows"
        value={query.expressedAllele}
        onChange={(expressedAllele) => updateQuery({ expressedAllele })}
      />
      <AlleleSelect
        label="Carries unseen"
        value={query.hiddenAllele}
        onChange={(hiddenAllele) => updateQuery({ hiddenAllele })}
      />
      <div className="field">
        <label htmlFor={generationInputId}>Generation</label>
        <ValidatedInput
          isLive
          id={generationInputId}
          type="number"
          min={0}
          placeholder="any"
          value={query.generation}
          format={(generation) => String(generation ?? "")}
          parse={parseGeneration}
          errorMessage="Type a whole number from 0."
          onCommit={(generation) => updateQuery({ generation })}
        />
      </div>
      <Select
        label="Sort by"
        options={SORT_ORDER_OPTIONS}
        value={query.sortOrder}
        onChange={(sortOrder) => updateQuery({ sortOrder })}
      />
      <Checkbox
        label="Starred only"
        checked={query.isStarredOnly}
        onChange={(isStarredOnly) => updateQuery({ isStarredOnly })}
      />
      <Button variant="quiet" onClick={() => onChange(EMPTY_SEARCH_QUERY)}>
        Clear filters
      </Button>
    </div>
  );
}

interface SearchBarProps extends SearchFiltersProps {
  /** Called when the search box is clicked or the filters are expanded. */
  readonly onSearchStart?: () => void;
}

export function SearchBar({ query, onChange, onSearchStart }: SearchBarProps): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  const filterCount = countActiveFilters(query);
  const toggleFilters = (): void => {
    setExpanded(!isExpanded);
    if (!isExpanded) onSearchStart?.();
  };
  return (
    <div className="search-bar">
      <label className="search-box">
        <Search size={16} aria-hidden />
        <input
          type="search"
          aria-label="Search"
          placeholder="Name, colour or shape"
          value={query.text}
          onClick={onSearchStart}
          onChange={({ target }) => onChange({ ...query, text: target.value })}
        />
      </label>
      <Button icon={ListFilter} aria-expanded={isExpanded} onClick={toggleFilters}>
        Filter{filterCount > 0 && <span className="badge">{filterCount}</span>}
      </Button>
      {isExpanded && <SearchFilters query={query} onChange={onChange} />}
    </div>
  );
}
