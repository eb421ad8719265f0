import { isInLab, workshopAddress } from "./workshop_address.js";

function render({ model, el }) {
  const link = Object.assign(document.createElement("a"), {
    className: "so-button quiet",
    textContent: "What if…?",
    title: "Change this in the workshop",
    href: `${workshopAddress()}?model=${model.get("code")}`,
  });
  if (isInLab()) link.target = "_blank";
  el.append(link);
}

export default { render };
