// Installs the missing browsers: all three from Debian's packages when run as root on Debian, and
// elsewhere only Playwright's Chromium.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium, findFirefox, findWebKitDriver, findXvfb } from "./browsers.ts";

const DEBIAN_PACKAGES = [
  { find: findChromium, packageNames: "chromium" },
  { find: findFirefox, packageNames: "firefox-esr libgl1-mesa-dri" },
  { find: findWebKitDriver, packageNames: "webkit2gtk-driver libgl1-mesa-dri" },
  { find: findXvfb, packageNames: "xvfb" },
];

const canUseApt = existsSync("/etc/debian_version") && process.getuid?.() === 0;
const missingPackages = DEBIAN_PACKAGES.filter(({ find }) => !find())
  .map(({ packageNames }) => packageNames)
  .join(" ");

if (canUseApt && missingPackages) {
  const command = `apt-get update && apt-get install -y --no-install-recommends ${missingPackages}`;
  try {
    execSync(command, {
      stdio: "inherit",
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  } catch {
    console.warn(`apt-get could not install ${missingPackages}.`);
  }
}
if (!findChromium()) execSync("npx playwright install chromium", { stdio: "inherit" });
