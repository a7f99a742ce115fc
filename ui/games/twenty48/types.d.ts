import type { Match } from "../../play/match.js";

/** The modes in which new tiles come by chance, as they do not in a level or a drill. */
export type FreeMode = "2048" | "timed2048" | "study2048" | "daily2048" | "code2048";
export type FreeGame = Match<FreeMode>;
