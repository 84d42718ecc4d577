import type { Pollinator, SpecimenLocation } from "../simulation/specimen.ts";
import type { SoilPattern } from "../simulation/tiles.ts";
import type { AirborneSeed } from "../simulation/wind/seed-state.ts";

/** A one-to-one mapping between the runtime values of an enum and the names that formats use. */
interface EnumCodec<Value extends string, Name extends string> {
  readonly names: readonly Name[];
  encode(value: Value): Name;
  decode(name: Name): Value;
}

function createEnumCodec<Value extends string, const Name extends string>(
  namesByValue: Readonly<Record<Value, Name>>,
): EnumCodec<Value, Name> {
  const entries = Object.entries(namesByValue) as [Value, Name][];
  const valuesByName = Object.fromEntries(entries.map(([value, name]) => [name, value])) as Record<
    Name,
    Value
  >;
  return {
    names: entries.map(([, name]) => name),
    encode: (value) => namesByValue[value],
    decode: (name) => valuesByName[name],
  };
}

// The keys below are runtime values, which may be renamed. The values are stored and printed, so
// changing one needs a migration.

export const LOCATION_CODEC = createEnumCodec({
  island: "island",
  bank: "bank",
  archived: "gone",
} satisfies Record<SpecimenLocation, string>);

export const POLLINATOR_CODEC = createEnumCodec({
  bee: "bee",
  wind: "wind",
  hand: "hand",
} satisfies Record<Pollinator, string>);

export const SOIL_PATTERN_CODEC = createEnumCodec({
  all: "all",
  rows: "rows",
  checker: "checker",
  ring: "ring",
  painted: "painted",
} satisfies Record<SoilPattern, string>);

export const SEED_STATE_CODEC = createEnumCodec({
  floating: "floating",
  carried: "carried",
  falling: "falling",
} satisfies Record<AirborneSeed["state"], string>);
