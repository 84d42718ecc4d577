/** Delivers events to listeners synchronously, in order of subscription. */
export class EventBus<Event> {
  readonly #listeners = new Set<(event: Event) => void>();

  /** Adds `listener` and returns a function that removes it. */
  readonly subscribe = (listener: (event: Event) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  emit(event: Event): void {
    for (const listener of this.#listeners) listener(event);
  }
}
