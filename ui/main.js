import * as api from "./api.js";
import { GAMES } from "./games/registry.js";
import { listenForKeys } from "./lib/keys.js";
import { navigate, setScreens } from "./lib/navigation.js";
import { loadPreferences } from "./lib/preferences.js";
import { failureScreen } from "./screens/failure.js";
import { homeScreen } from "./screens/home.js";
import { loginScreen } from "./screens/login.js";
import { modesScreen } from "./screens/modes.js";
import { playScreen } from "./screens/play.js";
import { scoresScreen } from "./screens/scores.js";
import { settingsScreen } from "./screens/settings.js";
import { showShortcuts } from "./widgets/shortcuts.js";

addEventListener("error", (event) => api.logError(`${event.message} (${event.filename}:${event.lineno})`));
addEventListener("unhandledrejection", ({ reason }) =>
  api.logError(reason instanceof Error ? `${reason}\n${reason.stack}` : JSON.stringify(reason)),
);
// Text fields keep their menu, for pasting.
addEventListener(
  "contextmenu",
  (event) => event.target instanceof HTMLInputElement || event.preventDefault(),
);

listenForKeys(showShortcuts);
setScreens({
  ...Object.fromEntries(GAMES.flatMap((game) => game.tools).map((tool) => [tool.kind, tool.screen])),
  failure: failureScreen,
  home: homeScreen,
  login: loginScreen,
  modes: modesScreen,
  play: playScreen,
  scores: scoresScreen,
  settings: settingsScreen,
});
await loadPreferences();
await navigate("login");
