import { h } from "../lib/dom.js";
import { isGuest, shownName } from "../lib/player.js";
import { t } from "../lib/words.js";
import { showNewName } from "../widgets/bar.js";
import { button } from "../widgets/button.js";
import { offerProfile } from "../widgets/profile-forms.js";

/** Offers a guest a profile, without leaving the game. */
export function guestOffer() {
  if (!isGuest()) return null;
  const offer = button(t("guest-offer"), accept, { look: "link" });
  async function accept() {
    if (!(await offerProfile())) return;
    offer.replaceWith(h("p", "quiet", t("kept-for", { name: shownName() })));
    showNewName();
  }
  return offer;
}
