import { shownName } from "../../lib/player.js";
import { t } from "../../lib/words.js";

/** Far apart on the keyboard, and no part of any formula. */
export const SLAP_KEYS = ["Z", "M", "W", "P"];

/**
 * A typed name can be one that is given for an empty box, such as "Player 3". Those two also show their keys.
 * @param {Rust.RaceSettings} settings
 */
export function racerNames({ guests }, host = shownName()) {
  const names = [host, ...guests.map((name, guest) => name || t("racer-number", { number: guest + 2 }))];
  const keys = names.map((name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, ""));
  return names.map((name, seat) =>
    keys.indexOf(keys[seat]) === keys.lastIndexOf(keys[seat]) ? name : `${name} (${SLAP_KEYS[seat]})`,
  );
}
