import { clamp } from "../core/math/scalar.ts";
import { stepGarden } from "../core/simulation/step.ts";
import { TICK_SECONDS, TICKS_PER_SECOND } from "../core/simulation/time.ts";
import { startInterval } from "../platform/interval.ts";
import { runForDuration } from "../platform/time-slicing.ts";
import { publishGardenEvents } from "./publish-events.ts";
import type { SessionCore } from "./session-core.ts";

/** A longer gap between updates means that the machine was suspended, and is truncated. */
const MAX_CLOCK_STEP_SECONDS = 5;
/** The longest time that one update spends on simulation ticks. */
const SIMULATION_UPDATE_BUDGET_MS = 60;
/** The period of the timer that drives the clock while no frames are rendered. */
const CLOCK_FALLBACK_INTERVAL_MS = 100;
/** Absorbs the rounding error of summing fractional ticks. */
const TICK_EPSILON = 1e-6;

/** Converts real time into fixed simulation ticks of the active garden. */
export class SimulationClock {
  readonly #session: SessionCore;
  /** Ticks that are due and have not run, including the fraction of the next one. */
  #pendingTicks = 0;
  #lastUpdateMs: number | null = null;

  constructor(session: SessionCore) {
    this.#session = session;
  }

  /**
   * Advances the garden by `elapsedSeconds` times the speed. Only whole ticks run, so the events do
   * not depend on the frame rate. Ticks that do not fit in `budgetMs` run in the next call.
   */
  advance(elapsedSeconds: number, budgetMs = Number.POSITIVE_INFINITY): void {
    const { garden, isReady, isReadOnly, isPaused, speed } = this.#session.store.getState();
    if (!isReady || isReadOnly || isPaused || !(elapsedSeconds > 0)) return;
    this.#pendingTicks += elapsedSeconds * speed * TICKS_PER_SECOND;
    runForDuration(budgetMs, () => {
      if (this.#pendingTicks < 1 - TICK_EPSILON) return false;
      stepGarden(garden);
      this.#pendingTicks--;
      return true;
    });
    // Caps the backlog of a slow machine, which would otherwise run on after the speed is lowered.
    this.#pendingTicks = Math.min(this.#pendingTicks, MAX_CLOCK_STEP_SECONDS * TICKS_PER_SECOND);
    publishGardenEvents(this.#session);
  }

  /** Advances by the real time since the last call. Safe to call more than once a frame. */
  update(): void {
    const nowMs = performance.now();
    const elapsedSeconds = (nowMs - (this.#lastUpdateMs ?? nowMs)) / 1000;
    this.#lastUpdateMs = nowMs;
    this.advance(Math.min(elapsedSeconds, MAX_CLOCK_STEP_SECONDS), SIMULATION_UPDATE_BUDGET_MS);
  }

  /** Returns the progress toward the next tick, from 0 to 1, for interpolation. */
  getTickFraction(): number {
    return clamp(this.#pendingTicks, 0, 1);
  }

  /** Returns garden time in seconds, interpolated between ticks. */
  getGardenSeconds(): number {
    return (this.#session.store.getState().garden.tick + this.getTickFraction()) * TICK_SECONDS;
  }

  /** Keeps the garden running while no frames are rendered. Time stops in a hidden tab. */
  start(): void {
    const { signal } = this.#session;
    const updateIfIdle = (): void => {
      const idleMs = performance.now() - (this.#lastUpdateMs ?? 0);
      if (!document.hidden && idleMs > CLOCK_FALLBACK_INTERVAL_MS / 2) this.update();
    };
    const resetLastUpdate = (): void => {
      this.#lastUpdateMs = null;
    };
    startInterval(updateIfIdle, CLOCK_FALLBACK_INTERVAL_MS, signal);
    document.addEventListener("visibilitychange", resetLastUpdate, { signal });
  }
}
