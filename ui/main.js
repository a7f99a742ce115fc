import { GAMES } from "./games/registry.js";
import { reviewScreen } from "./games/review.js";
import { listenForKeys } from "./lib/keys.js";
import { navigate, setScreens } from "./lib/navigation.js";
import { listenForZoom, loadPreferences } from "./lib/preferences.js";
import { dailyScreen } from "./screens/daily.js";
import { failureScreen } from "./screens/failure.js";
import { historyScreen } from "./screens/history.js";
import { homeScreen } from "./screens/home.js";
import { loginScreen } from "./screens/login.js";
import { modesScreen } from "./screens/modes.js";
import { playScreen } from "./screens/play.js";
import { progressScreen } from "./screens/progress.js";
import { scoresScreen } from "./screens/scores.js";
import { settingsScreen } from "./screens/settings.js";
import { reportUnforeseen } from "./widgets/dialog.js";
import { showShortcuts } from "./widgets/shortcuts.js";

addEventListener("error", (event) => reportUnforeseen(event.error ?? event.message));
addEventListener("unhandledrejection", ({ reason }) => reportUnforeseen(reason));
// Text fields keep their menu, for pasting.
addEventListener(
  "contextmenu",
  (event) =>
    (event.target instanceof Element && event.target.matches("input, textarea")) || event.preventDefault(),
);

listenForKeys(showShortcuts);
listenForZoom();
setScreens({
  ...Object.fromEntries(GAMES.flatMap((game) => game.tools).map((tool) => [tool.kind, tool.screen])),
  daily: dailyScreen,
  failure: failureScreen,
  history: historyScreen,
  home: homeScreen,
  login: loginScreen,
  modes: modesScreen,
  play: playScreen,
  progress: progressScreen,
  review: reviewScreen,
  scores: scoresScreen,
  settings: settingsScreen,
});
await loadPreferences();
await navigate("login");
