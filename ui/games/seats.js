// Each game's part of a pupil's screen. A pupil's page loads only the one that its room plays.

/** @import { SeatKit } from "../play/seat/types.js" */

/** @type {{ [G in Rust.GameId]: () => Promise<{ seat: SeatKit<G> }> }} */
const KITS = {
  make24: () => import("./make24/set/seat.js"),
  twenty48: () => import("./twenty48/set/seat.js"),
  inarow: () => import("./inarow/set/seat.js"),
};

/** @type {(game: Rust.GameId) => Promise<SeatKit<any>>} */
export const seatKit = async (game) => (await KITS[game]()).seat;
