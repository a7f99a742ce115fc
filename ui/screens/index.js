import { GAMES } from "../games/index.js";
import { CLASS_SCREENS } from "./class/index.js";
import { codeScreen } from "./codes.js";
import { dailyScreen } from "./daily.js";
import { listenForDrops } from "./drop.js";
import { historyScreen } from "./history.js";
import { homeScreen } from "./home/index.js";
import { learnScreen } from "./learn.js";
import { modesScreen } from "./modes.js";
import { playScreen } from "./play.js";
import { progressScreen } from "./progress.js";
import { reviewScreen } from "./review.js";
import { scoresScreen } from "./scores.js";
import { setUpScreen } from "./set-up.js";
import { settingsScreen } from "./settings.js";

listenForDrops();

/** Every screen after login. */
export const SCREENS = {
  ...Object.fromEntries(GAMES.flatMap((game) => Object.entries(game.tools))),
  ...CLASS_SCREENS,
  code: codeScreen,
  daily: dailyScreen,
  history: historyScreen,
  home: homeScreen,
  learn: learnScreen,
  modes: modesScreen,
  play: playScreen,
  progress: progressScreen,
  review: reviewScreen,
  scores: scoresScreen,
  "set-up": setUpScreen,
  settings: settingsScreen,
};
