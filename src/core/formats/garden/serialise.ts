import { printPlant } from "../../notation/print.ts";
import type { Bee } from "../../simulation/bee-state.ts";
import type { Garden } from "../../simulation/garden.ts";
import type { GardenSettings, Permissions } from "../../simulation/settings.ts";
import type { ParentSnapshot, Specimen, SpecimenBirth } from "../../simulation/specimen.ts";
import { getSpecimen } from "../../simulation/specimen-registry.ts";
import type { IslandLayout } from "../../simulation/tiles.ts";
import type { Gust } from "../../simulation/wind/gust.ts";
import type { AirborneSeed } from "../../simulation/wind/seed-state.ts";
import {
  LOCATION_CODEC,
  POLLINATOR_CODEC,
  SEED_STATE_CODEC,
  SOIL_PATTERN_CODEC,
} from "../enum-codecs.ts";
import { serialiseRules } from "../rules-record.ts";
import type {
  AirborneSeedRecord,
  BeeRecord,
  BirthRecord,
  GardenStateRecord,
  GustRecord,
  IslandLayoutRecord,
  ParentRecord,
  PermissionsRecord,
  SettingsRecord,
  SpecimenRecord,
} from "./schema.ts";

// Records are built field by field, never by spreading a runtime object, so that renaming a
// runtime member cannot change the stored format. The order of the keys is their stored order.

function serialiseParent(garden: Garden, { id, plant }: ParentSnapshot): ParentRecord {
  return plant === getSpecimen(garden, id).originalPlant
    ? { id }
    : { id, plant: printPlant(plant) };
}

function serialiseBirth(garden: Garden, birth: SpecimenBirth): BirthRecord {
  return {
    parents: [serialiseParent(garden, birth.parents[0]), serialiseParent(garden, birth.parents[1])],
    by: POLLINATOR_CODEC.encode(birth.pollinator),
    mutations: birth.mutations.map(({ gene, parent, from, to }) => ({ gene, parent, from, to })),
    rules: serialiseRules(birth.rules),
  };
}

export function serialiseSpecimen(garden: Garden, specimen: Specimen): SpecimenRecord {
  const { plant, originalPlant, birth } = specimen;
  const stays = specimen.pastResidences.map((residence) => ({
    from: residence.startTick,
    to: residence.endTick,
    ...(residence.plant !== originalPlant && { plant: printPlant(residence.plant) }),
  }));
  return {
    id: specimen.id,
    name: specimen.name,
    plant: printPlant(plant),
    ...(originalPlant !== plant && { original: printPlant(originalPlant) }),
    birth: birth && serialiseBirth(garden, birth),
    starred: specimen.starred,
    place: LOCATION_CODEC.encode(specimen.location),
    tile: specimen.tile,
    sprouted: specimen.sproutTick,
    left: specimen.departureTick,
    ...(stays.length > 0 && { stays }),
  };
}

export function serialiseLayout(layout: IslandLayout): IslandLayoutRecord {
  return {
    size: layout.size,
    pattern: SOIL_PATTERN_CODEC.encode(layout.pattern),
    soil: layout.soil,
  };
}

function serialisePermissions(permissions: Permissions): PermissionsRecord {
  return {
    conceal: permissions.concealAlleles,
    revealed: permissions.revealedIds,
    importing: permissions.canImport,
    editing: permissions.canEdit,
    rules: permissions.canChangeRules,
    bee: permissions.canUseBees,
    wind: permissions.canUseWind,
    hand: permissions.canCrossByHand,
  };
}

/** `beeCount` is not stored, since it equals the number of bee records. */
function serialiseSettings(settings: GardenSettings): SettingsRecord {
  return {
    name: settings.name,
    rules: serialiseRules(settings.rules),
    buzzing: settings.areBeesRunning,
    makeRoom: settings.isMakeRoomEnabled,
    ...(settings.hasCustomRecessive && { customRecessive: true }),
    switches: serialisePermissions(settings.permissions),
    lesson: settings.attachment,
  };
}

function serialiseBee(garden: Garden, bee: Bee): BeeRecord {
  const { flight, pollen } = bee;
  return {
    position: bee.position,
    heading: bee.heading,
    from: bee.lastFlowerId,
    rest: bee.waitTicks,
    stage: bee.founderIndex,
    flight: flight && {
      to: flight.targetId,
      start: flight.start,
      end: flight.end,
      ticks: flight.durationTicks,
      flown: flight.elapsedTicks,
    },
    pollen: pollen && serialiseParent(garden, pollen),
  };
}

function serialiseSeed(garden: Garden, seed: AirborneSeed): AirborneSeedRecord {
  return {
    id: seed.id,
    mother: seed.motherId,
    position: seed.position,
    height: seed.height,
    state: SEED_STATE_CODEC.encode(seed.state),
    goal: seed.targetPosition,
    gust: seed.gustId,
    ticks: seed.remainingTicks,
    plant: printPlant(seed.child.plant),
    birth: serialiseBirth(garden, seed.child.birth),
  };
}

/** Pollen grains are not stored, so a gust with a donor gets age 0 and emits them again on load. */
function serialiseGust(garden: Garden, gust: Gust): GustRecord {
  const { pollenDonor } = gust;
  return {
    id: gust.id,
    path: gust.path,
    heights: gust.heights,
    source: pollenDonor && serialiseParent(garden, pollenDonor),
    age: pollenDonor ? 0 : gust.ageTicks,
  };
}

/** Whether `gust` still carries a seed, or the pollen of its donor. Other gusts are not stored. */
function isGustCarryingSeedOrPollen(garden: Garden, gust: Gust): boolean {
  if (gust.isCarryingPollen && gust.pollenDonor) return true;
  return garden.seeds.some(({ state, gustId }) => state === "carried" && gustId === gust.id);
}

/** The record is a snapshot: it shares no mutable object with `garden`. */
export function serialiseGardenState(garden: Garden): GardenStateRecord {
  return {
    tick: garden.tick,
    rng: garden.rng.state(),
    plantCount: garden.specimens.size,
    strokes: garden.strokeCount,
    settings: serialiseSettings(garden.settings),
    bees: garden.bees.map((bee) => serialiseBee(garden, bee)),
    seeds: garden.seeds.map((seed) => serialiseSeed(garden, seed)),
    gusts: garden.gusts
      .filter((gust) => isGustCarryingSeedOrPollen(garden, gust))
      .map((gust) => serialiseGust(garden, gust)),
  };
}
