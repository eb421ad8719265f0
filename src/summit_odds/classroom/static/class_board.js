// A game at a table is drawn on the same surface as a game played alone, but the class answers.
import { sendPress } from "./class_press.js";
import surface from "./surface.js";

class Board extends HTMLElement {
  static observedAttributes = ["data-picture", "data-moment"];
  #draw;
  #close;

  connectedCallback() {
    const about = this.closest("[data-kind]").dataset;
    const model = {
      get: (name) => ({ html: this.dataset.picture, step: Number(about.step), spoken: "" })[name],
      send: (press) => sendPress({ ...press, kind: about.kind, activity: Number(about.activity) }),
      on: (_, draw) => {
        this.#draw = draw;
      },
      off: () => {},
    };
    this.#close = surface.render({ model, el: this.firstElementChild });
    // The stage would send these a second time.
    this.onclick = this.onsubmit = (event) => event.stopPropagation();
  }

  disconnectedCallback() {
    this.#close();
  }

  // It waits for the stage to finish its own drawing, which would take back the focus.
  attributeChangedCallback() {
    queueMicrotask(() => this.#draw?.());
  }
}

customElements.define("class-board", Board);
