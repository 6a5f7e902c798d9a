// The faces of the Defense die, from 1 up, in their bands.
import { count, signed } from "../format.js";
import { html } from "../view.js";
import { Figure, partsOf } from "./figure.js";

const BANDS = [
  ["full", "Full hit", null],
  ["partial", "Partial", "partialFaces"],
  ["armor", "Armor", "armorValue"],
  ["avoid", "Avoid", "defenseBonus"],
];
const NOTES = {
  full: "The faces that the other bands leave.",
  partial: "Its width before any sliding:",
  armor: "Its width before any sliding:",
};

export function DefenseDie({ label, bands }) {
  const faces = BANDS.flatMap(([band]) => Array(bands[band]).fill(band));
  const spoken = BANDS.map(([band, name]) => `${name} ${bands[band]}`).join(", ");
  const slide = `The Defense that slides the bands down is ${signed(bands.defenseBonus.value)}.`;
  return html`<div class="die">
    <h3>${label}</h3>
    <div class="faces" role="img" aria-label="${label}: ${spoken}">
      ${faces.map((band, index) => html`<span class="band-${band}">${index + 1}</span>`)}
    </div>
    <div class="legend">
      ${BANDS.map(
        ([band, name, source]) =>
          html`<span>
            <i class="band-${band}" />${name}
            <${Figure}
              label="${name} faces"
              shown=${bands[band]}
              note="${count(bands[band], "face")} of ${faces.length}. ${NOTES[band] ?? slide}"
              parts=${source ? partsOf(bands[source]) : []}
              rulings=${["defense-bands"]}
            />
          </span>`,
      )}
    </div>
  </div>`;
}
