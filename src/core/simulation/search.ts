import { GENES } from "../plant/genes.ts";
import { describePetalColour, getPhenotypeName } from "../plant/phenotype.ts";
import type { Plant } from "../plant/plant.ts";
import type { Garden } from "./garden.ts";
import { getVisibleGeneDescriptions } from "./gene-view.ts";
import type { Permissions } from "./settings.ts";
import { type PlantId, type Specimen, type SpecimenLocation, toPlantNumber } from "./specimen.ts";
import { getSpecimen } from "./specimen-registry.ts";

export type SortOrder = "oldest" | "newest" | "name" | "generation" | "colour" | "starred";

/** An empty string or a null `generation` matches every plant. */
export interface SearchQuery {
  /** Each word must be part of the plant's name, equal its id, or begin a phenotype term. */
  readonly text: string;
  readonly expressedAllele: string;
  /** The name of an allele that is carried but not expressed. */
  readonly hiddenAllele: string;
  readonly generation: number | null;
  readonly isStarredOnly: boolean;
  readonly sortOrder: SortOrder;
}

export const EMPTY_SEARCH_QUERY: SearchQuery = {
  text: "",
  expressedAllele: "",
  hiddenAllele: "",
  generation: null,
  isStarredOnly: false,
  sortOrder: "oldest",
};

/** An ordered list of plants. Access is by index, so that no array of ids is copied. */
export interface PlantList {
  readonly getCount: () => number;
  readonly getId: (index: number) => PlantId;
}

export interface SearchResults extends PlantList {
  /** Applies one `specimenUpdated` event, without testing the other specimens again. */
  readonly updateSpecimen: (previous: Specimen | null, current: Specimen) => void;
}

/** Counts the filters that `query` sets, other than `text`. */
export function countActiveFilters(query: SearchQuery): number {
  const { expressedAllele, hiddenAllele, generation, isStarredOnly } = query;
  return [expressedAllele, hiddenAllele, generation !== null, isStarredOnly].filter(Boolean).length;
}

/** Removes case and diacritics from `text`. */
function normaliseText(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

export function splitSearchWords(text: string): string[] {
  return normaliseText(text).split(/\s+/).filter(Boolean);
}

/** Memoises `getPhenotypeSearchTerms` across queries. Plants are immutable, so no entry goes stale. */
const phenotypeTermCache = new WeakMap<Plant, readonly string[]>();

/** Returns the name of the petal colour, then each expressed allele. No lesson conceals these. */
export function getPhenotypeSearchTerms({ plant }: Pick<Specimen, "plant">): readonly string[] {
  let terms = phenotypeTermCache.get(plant);
  if (!terms) {
    const expressedAlleles = GENES.flatMap((gene) => getPhenotypeName(plant, gene).split("+"));
    terms = [describePetalColour(plant), ...expressedAlleles];
    phenotypeTermCache.set(plant, terms);
  }
  return terms;
}

function createQueryPredicate(
  query: SearchQuery,
  permissions: Permissions,
): (specimen: Specimen) => boolean {
  const { expressedAllele, hiddenAllele, generation, isStarredOnly } = query;
  const words = splitSearchWords(query.text);
  const matchesText = (specimen: Specimen): boolean => {
    const name = normaliseText(specimen.name);
    return words.every(
      (word) =>
        name.includes(word) ||
        word === specimen.id ||
        getPhenotypeSearchTerms(specimen).some((term) => term.startsWith(word)),
    );
  };
  // Gene views omit the alleles that a lesson conceals, so a search cannot reveal them.
  const matchesHiddenAllele = (specimen: Specimen): boolean =>
    Object.values(getVisibleGeneDescriptions(permissions, specimen)).some(
      ({ hiddenAlleleName }) => hiddenAlleleName === hiddenAllele,
    );
  return (specimen) =>
    (!isStarredOnly || specimen.starred) &&
    (generation === null || specimen.generation === generation) &&
    (!expressedAllele || getPhenotypeSearchTerms(specimen).includes(expressedAllele)) &&
    (!hiddenAllele || matchesHiddenAllele(specimen)) &&
    (words.length === 0 || matchesText(specimen));
}

type SpecimenComparator = (a: Specimen, b: Specimen) => number;

const COLLATOR = new Intl.Collator("en", { numeric: true });

function compareByAge(a: Specimen, b: Specimen): number {
  return toPlantNumber(a.id) - toPlantNumber(b.id);
}

const SPECIMEN_COMPARATOR_BY_SORT_ORDER: Readonly<Record<SortOrder, SpecimenComparator>> = {
  oldest: compareByAge,
  newest: (a, b) => compareByAge(b, a),
  name: (a, b) => COLLATOR.compare(a.name, b.name),
  generation: (a, b) => b.generation - a.generation,
  colour: (a, b) => COLLATOR.compare(getPhenotypeSearchTerms(a)[0], getPhenotypeSearchTerms(b)[0]),
  starred: (a, b) => Number(b.starred) - Number(a.starred),
};

/** Returns results that stay sorted by `sortOrder` and filtered by `isMatch` as specimens change. */
function createSortedResults(
  candidates: readonly Specimen[],
  isMatch: (specimen: Specimen) => boolean,
  sortOrder: SortOrder,
): SearchResults {
  // Age breaks ties, so the order is total and binary search finds each specimen's exact index.
  const compareSpecimens: SpecimenComparator = (a, b) =>
    SPECIMEN_COMPARATOR_BY_SORT_ORDER[sortOrder](a, b) || compareByAge(a, b);
  const matches = candidates.filter(isMatch).sort(compareSpecimens);
  const findLowerBound = (specimen: Specimen): number => {
    let [low, high] = [0, matches.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compareSpecimens(matches[middle], specimen) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const removeSpecimen = (specimen: Specimen): void => {
    const index = findLowerBound(specimen);
    if (matches[index]?.id === specimen.id) matches.splice(index, 1);
  };
  return {
    getCount: () => matches.length,
    getId: (index) => matches[index].id,
    updateSpecimen: (previous, current) => {
      if (previous) removeSpecimen(previous);
      // The event may predate the search, in which case `current` is already listed.
      removeSpecimen(current);
      if (isMatch(current)) matches.splice(findLowerBound(current), 0, current);
    },
  };
}

/** Returns a view of `ids`, an array that the garden itself keeps up to date, oldest first. */
function createIdListView(ids: readonly PlantId[], isReversed: boolean): SearchResults {
  return {
    getCount: () => ids.length,
    getId: (index) => ids[isReversed ? ids.length - 1 - index : index],
    updateSpecimen: () => {},
  };
}

/** Returns the plants in `location` that match `query`, under the garden's current permissions. */
export function searchPlants(
  garden: Garden,
  location: SpecimenLocation,
  query: SearchQuery,
): SearchResults {
  const { sortOrder } = query;
  const ids = location === "archived" ? null : garden[`${location}Ids`];
  const isUnfiltered = !query.text.trim() && countActiveFilters(query) === 0;
  if (ids && isUnfiltered && (sortOrder === "oldest" || sortOrder === "newest")) {
    return createIdListView(ids, sortOrder === "newest");
  }
  const matchesQuery = createQueryPredicate(query, garden.settings.permissions);
  return createSortedResults(
    ids?.map((id) => getSpecimen(garden, id)) ?? [...garden.specimens.values()],
    (specimen) => specimen.location === location && matchesQuery(specimen),
    sortOrder,
  );
}

export function listPlantIds(list: PlantList): PlantId[] {
  return Array.from({ length: list.getCount() }, (_, index) => list.getId(index));
}
