import { isDialogOpen } from "./lib/dom.js";
import { listenForKeys } from "./lib/keys.js";
import { addScreens, currentRoute, finishFirst, navigate, refresh } from "./lib/navigation.js";
import { listenForZoom, loadPreferences } from "./lib/preferences.js";
import { failureScreen } from "./screens/failure.js";
import { loadTheRest } from "./screens/later.js";
import { loginScreen } from "./screens/login.js";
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
listenForZoom(() => currentRoute().name === "settings" && !isDialogOpen() && refresh());
addScreens({ failure: failureScreen, login: loginScreen });
await loadPreferences();
await navigate("login");
finishFirst(loadTheRest().then(({ SCREENS }) => addScreens(SCREENS)));
