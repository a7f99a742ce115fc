import type { Match } from "../../play/types.js";

export type VersusMode = "row" | "fiverow" | "boardrow" | "studyrow";
export type Versus = Match<VersusMode>;
