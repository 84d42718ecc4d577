import type { ReactNode } from "react";
import type { Rgb } from "../../../core/math/colour.ts";
import {
  type ColourGene,
  createAllele,
  type ExpressionMode,
  GENE_TABLE,
  GENES,
  type Gene,
  getAlleleName,
  isColourGene,
  isSameAllele,
  type NonColourGene,
} from "../../../core/plant/genes.ts";
import { getAlleles, getExpressionMode, withAlleles } from "../../../core/plant/genotype.ts";
import { capitalise } from "../../../core/plant/text.ts";
import { ColourField } from "../../primitives/ColourField.tsx";
import { SelectField } from "../../primitives/inputs.tsx";
import { createSelectOptions } from "../../primitives/options.ts";
import type { PlantFieldsProps } from "./plant-fields-props.ts";

const HOMOZYGOUS_OPTION = { value: "same", label: "the same" } as const;
const HIDDEN_ALLELE_OPTION = { value: "hides", label: "hidden" } as const;
const COEXPRESSION_OPTIONS = [
  { value: "blends", label: "blended in" },
  { value: "stripes", label: "in stripes" },
] as const;

type SecondAlleleMode = ExpressionMode | typeof HOMOZYGOUS_OPTION.value;

/** Returns the first recessive colour, or another one if `firstColour` has the same name. */
function getDefaultSecondColour(gene: ColourGene, firstColour: Rgb): Rgb {
  const { recessiveAlleles, alleleNames } = GENE_TABLE[gene];
  const [name] = [...recessiveAlleles.slice(0, 1), ...alleleNames].filter(
    (candidate) => candidate !== getAlleleName(firstColour),
  );
  return createAllele(gene, name);
}

function ColourGeneFields({
  plant,
  onChange,
  gene,
}: PlantFieldsProps & { gene: ColourGene }): ReactNode {
  const [firstColour, carriedColour] = getAlleles(plant, gene);
  const isHomozygous = isSameAllele(firstColour, carriedColour);
  const secondColour = isHomozygous ? getDefaultSecondColour(gene, firstColour) : carriedColour;
  const mode = isHomozygous ? "same" : getExpressionMode(plant, gene);
  const setAlleles = (first: Rgb, second: Rgb, nextMode: SecondAlleleMode): boolean =>
    onChange(
      nextMode === "same"
        ? withAlleles(plant, gene, [first, first])
        : withAlleles(plant, gene, [first, second], nextMode),
    );
  return (
    <div className="editor-field-pair">
      <ColourField
        label={capitalise(gene)}
        value={firstColour}
        onChange={(colour) => setAlleles(colour, secondColour, mode)}
      />
      <div className="stack">
        <SelectField<SecondAlleleMode>
          label={`Second ${gene} allele`}
          options={[
            HOMOZYGOUS_OPTION,
            HIDDEN_ALLELE_OPTION,
            ...(GENE_TABLE[gene].canCoexpress ? COEXPRESSION_OPTIONS : []),
          ]}
          value={mode}
          onChange={(nextMode) => setAlleles(firstColour, secondColour, nextMode)}
        />
        {!isHomozygous && (
          <ColourField
            hideLabel
            label={`Second ${gene}`}
            value={secondColour}
            onChange={(colour) => setAlleles(firstColour, colour, mode)}
          />
        )}
      </div>
    </div>
  );
}

function NamedGeneFields({
  plant,
  onChange,
  gene,
}: PlantFieldsProps & { gene: NonColourGene }): ReactNode {
  const { alleleNames } = GENE_TABLE[gene];
  const [firstName, carriedName] = getAlleles(plant, gene).map(getAlleleName);
  const secondValue = carriedName === firstName ? "same" : carriedName;
  const setAlleles = (first: string, second: string): boolean =>
    onChange(
      withAlleles<Gene>(plant, gene, [
        createAllele(gene, first),
        createAllele(gene, second === "same" ? first : second),
      ]),
    );
  return (
    <div className="editor-field-pair">
      <SelectField<string>
        label={capitalise(gene)}
        options={createSelectOptions(alleleNames)}
        value={firstName}
        onChange={(name) => setAlleles(name, secondValue)}
      />
      <SelectField<string>
        label={`Hidden ${gene} allele`}
        options={[
          HOMOZYGOUS_OPTION,
          ...createSelectOptions(alleleNames.filter((name) => name !== firstName)),
        ]}
        value={secondValue}
        onChange={(name) => setAlleles(firstName, name)}
      />
    </div>
  );
}

/** Both alleles of every gene. The first is expressed, regardless of the garden's dominance rules. */
export function GeneFields(props: PlantFieldsProps): ReactNode {
  return GENES.map((gene) =>
    isColourGene(gene) ? (
      <ColourGeneFields key={gene} {...props} gene={gene} />
    ) : (
      <NamedGeneFields key={gene} {...props} gene={gene} />
    ),
  );
}
