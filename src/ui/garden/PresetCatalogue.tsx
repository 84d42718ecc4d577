import "./preset-catalogue.css";
import { Dices, Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { createRandomSeed } from "../../app/random-seed.ts";
import { randomPlant } from "../../core/genetics/random-plant.ts";
import { createRng } from "../../core/math/rng.ts";
import type { NamedPlant } from "../../core/plant/plant.ts";
import { capitalise } from "../../core/plant/text.ts";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";
import { searchPresets } from "./preset-search.ts";

interface PresetCatalogueProps {
  readonly selectedName: string | undefined;
  readonly onSelect: (plant: NamedPlant) => void;
}

/** A search box above a scrolling grid of the presets. A thumbnail renders when it is in view. */
export function PresetCatalogue({ selectedName, onSelect }: PresetCatalogueProps): ReactNode {
  const [queryText, setQueryText] = useState("");
  const presets = searchPresets(queryText);
  return (
    <fieldset className="preset-catalogue" aria-label="Flowers to start from">
      <label className="search-box">
        <Search size={16} aria-hidden />
        <input
          type="search"
          aria-label="Search the catalogue"
          placeholder="Name, colour or form"
          value={queryText}
          onChange={({ target }) => setQueryText(target.value)}
        />
      </label>
      <div className="preset-list">
        <button
          type="button"
          className="plant-card"
          title="A new one each time"
          onClick={() => onSelect({ plant: randomPlant(createRng(createRandomSeed())) })}
        >
          <span className="thumbnail empty-slot">
            <Dices aria-hidden />
          </span>
          Wild
        </button>
        {presets.map((preset) => (
          <button
            key={preset.name}
            type="button"
            className="plant-card"
            aria-pressed={preset.name === selectedName}
            onClick={() => onSelect(preset)}
          >
            <PlantThumbnail plant={preset.plant} framing="flower" label="" />
            {capitalise(preset.name)}
          </button>
        ))}
        <p className="small muted" aria-live="polite">
          {presets.length === 0 && "No flower in the catalogue matches."}
        </p>
      </div>
    </fieldset>
  );
}
