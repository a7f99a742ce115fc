import { h } from "../lib/dom.js";
import { animate } from "../lib/motion.js";

const PIECES = 48;

export function confetti() {
  for (let index = 0; index < PIECES; index++) {
    const piece = h("span", { class: "confetti", "data-colour": index % 6, "aria-hidden": "true" });
    const [angle, reach] = [Math.random() * 2 * Math.PI, 14 + Math.random() * 26];
    const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    document.body.append(piece);
    const flight = animate(
      piece,
      [
        { transform: "none", opacity: 1 },
        { transform: `translate(${x}vmin, ${y}vmin) rotate(${reach * 10}deg)`, opacity: 1, offset: 0.55 },
        { transform: `translate(${x * 1.2}vmin, ${y + 16}vmin) rotate(${reach * 18}deg)`, opacity: 0 },
      ],
      { duration: 1300 },
    );
    if (flight) flight.onfinish = () => piece.remove();
    else piece.remove();
  }
}
