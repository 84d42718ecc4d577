import type { Mutation } from "../genetics/inherit-genes.ts";
import { isGeneLocked, type Rules } from "../genetics/rules.ts";
import { type Gene, getAlleleName, type Pair } from "../plant/genes.ts";
import { getAlleles, getExpressionMode } from "../plant/genotype.ts";
import { describePetalColour } from "../plant/phenotype.ts";
import type { Plant } from "../plant/plant.ts";
import { areAllelesConcealed, getVisibleGeneDescriptions } from "./gene-view.ts";
import type { GardenSettings } from "./settings.ts";
import type { PlantId, Specimen, SpecimenBirth } from "./specimen.ts";

type NameLookup = (id: PlantId) => string;

const EMPTY_ALLELE_SOURCE_SUFFIXES: Pair<string> = ["", ""];

/** Returns the name of the expressed allele, then that of the other. */
function getAlleleNames(plant: Plant, gene: Gene): Pair<string> {
  const [firstAllele, secondAllele] = getAlleles(plant, gene);
  return [getAlleleName(firstAllele), getAlleleName(secondAllele)];
}

/** Returns a suffix such as " from Ruby" for each of `alleleNames`. */
function describeAlleleSources(
  birth: SpecimenBirth,
  gene: Gene,
  alleleNames: Pair<string>,
  getPlantName: NameLookup,
): Pair<string> {
  const findMutation = (parentIndex: number): Mutation | undefined =>
    birth.mutations.find((mutation) => mutation.gene === gene && mutation.parent === parentIndex);
  const canContribute = (parentIndex: number, alleleName: string): boolean => {
    const mutation = findMutation(parentIndex);
    return mutation
      ? mutation.to === alleleName
      : getAlleleNames(birth.parents[parentIndex].plant, gene).includes(alleleName);
  };
  const describeSource = (parentIndex: number): string => {
    const parentName = getPlantName(birth.parents[parentIndex].id);
    const mutation = findMutation(parentIndex);
    return mutation ? ` (mutated from ${parentName}’s ${mutation.from})` : ` from ${parentName}`;
  };
  const [firstName, secondName] = alleleNames;
  // The parents that can have given the first allele while the other parent gave the second.
  const candidateIndices = [0, 1].filter(
    (index) => canContribute(index, firstName) && canContribute(1 - index, secondName),
  );
  if (candidateIndices.length === 0) return EMPTY_ALLELE_SOURCE_SUFFIXES;
  const isAmbiguous =
    candidateIndices.length === 2 &&
    firstName !== secondName &&
    describeSource(0) !== describeSource(1);
  if (isAmbiguous) return [" from one parent", " from the other"];
  return [describeSource(candidateIndices[0]), describeSource(1 - candidateIndices[0])];
}

function isDominanceTie(gene: Gene, [firstName, secondName]: Pair<string>, rules: Rules): boolean {
  const recessiveNames = rules.recessive[gene];
  return recessiveNames.includes(firstName) === recessiveNames.includes(secondName);
}

/**
 * Explains the phenotype of `specimen` at `gene`, as in "red from Ruby hides white from Snow".
 *
 * @returns One clause, or null while `settings.permissions` conceals the second allele.
 */
export function explainInheritance(
  specimen: Specimen,
  gene: Gene,
  settings: Pick<GardenSettings, "permissions">,
  getPlantName: NameLookup,
): string | null {
  const { permissions } = settings;
  const { alleles, mode } = getVisibleGeneDescriptions(permissions, specimen)[gene];
  if (!alleles) return null;
  const { plant, originalPlant } = specimen;
  const alleleNames = getAlleleNames(plant, gene);
  const isEdited =
    String(alleleNames) !== String(getAlleleNames(originalPlant, gene)) ||
    mode !== getExpressionMode(originalPlant, gene);
  // Naming the parent that gave an allele would reveal that parent's concealed genotype.
  const hasConcealedParent = specimen.birth?.parents.some((parent) =>
    areAllelesConcealed(permissions, parent),
  );
  const birth = isEdited || hasConcealedParent ? null : specimen.birth;
  if (birth && isGeneLocked(gene, birth.rules)) {
    return `locked, so copied from ${getPlantName(birth.parents[0].id)}`;
  }
  const sources = birth
    ? describeAlleleSources(birth, gene, alleleNames, getPlantName)
    : EMPTY_ALLELE_SOURCE_SUFFIXES;
  const [firstPhrase, secondPhrase] = alleleNames.map((name, index) => name + sources[index]);
  if (alleleNames[0] === alleleNames[1]) {
    return birth ? `${firstPhrase} and ${secondPhrase}` : `both alleles are ${alleleNames[0]}`;
  }
  if (mode === "blends") {
    return `${firstPhrase} blends with ${secondPhrase} into ${describePetalColour(plant)}`;
  }
  if (mode === "stripes") return `${firstPhrase} is striped with ${secondPhrase}`;
  const isTie = birth && isDominanceTie(gene, alleleNames, birth.rules);
  return `${firstPhrase} hides ${secondPhrase}${isTie ? ", by the toss of a coin" : ""}`;
}
