// Installs the packages if they are missing or older than the lock file. It runs before
// node_modules exists, so it may import only Node's own modules.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";

function isInstallCurrent(): boolean {
  const installedLockStats = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
  const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  return (
    installedLockStats !== undefined &&
    installedLockStats.mtimeMs >= statSync("package-lock.json").mtimeMs &&
    Object.keys(devDependencies).every((name) => existsSync(`node_modules/${name}`))
  );
}

// The build needs its tools under NODE_ENV=production too. The calling npm's flags are inherited,
// and its standard output may be parsed, as that of `npm pack` is.
if (!isInstallCurrent()) {
  execSync("npm ci --include=dev --no-dry-run --no-global --ignore-scripts --no-audit --no-fund", {
    stdio: ["inherit", process.stderr, "inherit"],
  });
}
