import "./ui/styles.css";
import { createRoot } from "react-dom/client";
import { createSession } from "./app/create-session.ts";
import { SessionContext } from "./app/hooks.ts";
import { registerServiceWorker } from "./app/offline.ts";
import { startSession } from "./app/start-session.ts";
import { guardAgainstBrowserTranslation } from "./platform/translation-guard.ts";
import { Scene } from "./scene/Scene.tsx";
import { guardAgainstDoubleClicks } from "./ui/primitives/double-click-guard.ts";
import { listenForShareLinks } from "./ui/share/importer.ts";
import { App } from "./ui/shell/App.tsx";
import { listenForShortcuts } from "./ui/shell/shortcuts.ts";

const session = createSession(window);
const rootElement = document.getElementById("root") as HTMLElement;
guardAgainstBrowserTranslation(rootElement);
createRoot(rootElement).render(
  <SessionContext value={session}>
    <App scene={<Scene />} />
  </SessionContext>,
);
guardAgainstDoubleClicks(session.signal);
listenForShortcuts(session);
void startSession(session, new URLSearchParams(location.search)).then(() => {
  listenForShareLinks(session);
  void registerServiceWorker(session);
});
