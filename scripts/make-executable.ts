// tsc creates files without the executable bit, and npm sets it only when it first links a command.
import { chmodSync, readFileSync } from "node:fs";

const { bin } = JSON.parse(readFileSync("package.json", "utf8"));
for (const path of Object.values<string>(bin)) chmodSync(path, 0o755);
