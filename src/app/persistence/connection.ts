import { type Database, openDatabase } from "./database.ts";

/** Some browsers never settle an `open` request. */
const DATABASE_OPEN_TIMEOUT_MS = 10_000;

export function isQuotaError(error: unknown): boolean {
  return (error as Error | null)?.name === "QuotaExceededError";
}

/** A lazily opened IndexedDB connection that is reopened after it closes or fails. */
export class DatabaseConnection {
  readonly #onForcedClose: () => void;
  #database: Promise<Database> | null = null;

  /** @param onForcedClose Called when the browser closes the connection, as on clearing site data. */
  constructor(onForcedClose: () => void = () => {}) {
    this.#onForcedClose = onForcedClose;
  }

  /**
   * Runs `operation`, which must be one transaction. A connection can die without an event, so a
   * failure other than a full quota is retried once on a new connection.
   */
  async runTransaction<Result>(
    operation: (database: Database) => Promise<Result>,
  ): Promise<Result> {
    const database = await this.#getDatabase();
    try {
      return await operation(database);
    } catch (error) {
      if (isQuotaError(error)) throw error;
      this.close();
      return operation(await this.#getDatabase());
    }
  }

  /** Closes the connection once its pending transactions finish. The next use reopens it. */
  close(): void {
    this.#database?.then(
      (database) => database.close(),
      () => {},
    );
    this.#database = null;
  }

  #getDatabase(): Promise<Database> {
    this.#database ??= this.#openWithTimeout().catch((error: unknown) => {
      this.#database = null;
      throw error;
    });
    return this.#database;
  }

  #openWithTimeout(): Promise<Database> {
    const { promise, resolve, reject } = Promise.withResolvers<Database>();
    const timer = setTimeout(
      () => reject(new Error(`IndexedDB did not open within ${DATABASE_OPEN_TIMEOUT_MS} ms.`)),
      DATABASE_OPEN_TIMEOUT_MS,
    );
    const handleOpen = (database: Database): void => {
      database.addEventListener("close", () => {
        this.close();
        this.#onForcedClose();
      });
      // An open connection would block a later release that upgrades the database.
      database.addEventListener("versionchange", () => {
        database.close();
        this.close();
      });
      resolve(database);
    };
    openDatabase().then(handleOpen, reject);
    return promise.finally(() => clearTimeout(timer));
  }
}
