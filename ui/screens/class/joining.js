// How pupils get in: the address, the QR code and the number, and what to check when they cannot.

import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { actions, button } from "../../widgets/button.js";
import { dialog } from "../../widgets/dialog.js";

/** A scanner needs this many light modules around the code. */
const MARGIN = 3;

/** @param {Rust.RoomAddress} address */
function qrCode({ qr, address }) {
  const dark = qr.flatMap((row, y) =>
    [...row].flatMap((module, x) => (module === "#" ? `M${x} ${y}h1v1h-1z` : [])),
  );
  const side = qr.length + 2 * MARGIN;
  const attributes = { class: "qr", viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}`, role: "img" };
  return svg(
    "svg",
    { ...attributes, "aria-label": t("qr-label", { address }) },
    svg("path", { d: dark.join("") }),
  );
}

/**
 * @param {Rust.RoomAddress | undefined} address
 * @param {number} number
 */
export function invitation(address, number) {
  if (!address) return h("p", { class: "no-network", role: "alert" }, t("room-no-network"));
  const step = (/** @type {string} */ label, /** @type {string} */ text, /** @type {string} */ className) =>
    h("p", {}, h("span", {}, t(label)), h("strong", className, text));
  const spaced = `${number}`.replace(/\d{3}/, "$& ");
  return h(
    "div",
    "joining",
    qrCode(address),
    h(
      "div",
      {},
      step("room-go-to", address.address, "room-address"),
      step("room-type-number", spaced, "room-number"),
    ),
  );
}

/**
 * @param {Rust.RoomAddress[]} addresses
 * @param {(address: string) => void} choose
 */
export function joiningHelp(addresses, choose) {
  const other = (/** @type {Rust.RoomAddress} */ { address }) => button(address, () => choose(address));
  return [
    h(
      "ol",
      "checks",
      h("li", {}, t("check-network")),
      h("li", {}, t("check-firewall")),
      h("li", {}, t("check-http")),
      h("li", {}, t(addresses.length > 1 ? "check-addresses" : "check-one-address")),
    ),
    addresses.length > 1 && h("div", "chips", ...addresses.map(other)),
    h("p", "quiet small", t("check-turns")),
  ];
}

/** @type {(...given: Parameters<typeof joiningHelp>) => Promise<unknown>} */
export const showJoiningHelp = (addresses, choose) =>
  dialog(t("cannot-join"), (close) => [
    ...joiningHelp(addresses, (address) => (choose(address), close())),
    actions(button(t("close"), close, { first: true })),
  ]);
