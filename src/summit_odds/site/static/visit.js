// One visit to a notebook in one kernel. Nothing is lost while that kernel lives: its messages
// are numbered and can be asked for again, and ours are sent again until it has dealt with them.
import { showCells } from "./cells.js";
import { keys, read } from "./storage.js";
import { loadWidgets, Widgets } from "./widgets.js";

const HEAD_START = 200_000; // Characters of a record. A longer one follows by itself.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

// `events` has drawn(), bug(), busy(isBusy), isHeld(), lost() for a kernel that has moved on, and broken(error).
export class Visit {
  #settings;
  #link;
  #events;
  #widgets;
  #queue;
  #heard = 0;
  #asked = -1;
  #unanswered = new Map();
  #isOver = false;

  constructor(settings, link, events) {
    this.#settings = settings;
    this.#link = link;
    this.#events = events;
    this.#queue = loadWidgets().then((classes) => {
      this.#widgets = new Widgets(classes, (id, data, callbacks, buffers) => this.#post(id, data, callbacks, buffers));
    });
    this.#inTurn(() => {});
  }

  get hasUnansweredPress() {
    return [...this.#unanswered.values()].some(({ message, wasHeld }) => {
      const { content } = message.content.data;
      // Holding the controls takes the focus from a box, which then reports its text.
      return !wasHeld && (content?.event || content?.action);
    });
  }

  get isWaiting() {
    return !this.#heard || this.#unanswered.size > 0;
  }

  // Call this each time that the link opens.
  greet() {
    const { visit, subject } = this.#settings;
    const wanted = this.#heard || window.summitOddsRecord ? [] : keys().filter((key) => key.includes(`:${subject}`) && read(key).length < HEAD_START);
    const data = { visit, heard: this.#heard, stored: Object.fromEntries(wanted.map((key) => [key, read(key)])) };
    this.#asked = this.#heard;
    this.#link.send(this.#message("comm_open", { comm_id: newId(), target_name: "summit-odds.page", data }));
    // A kernel takes the very same bytes twice for an attack.
    for (const { message } of this.#unanswered.values()) this.#link.send({ ...message, metadata: { again: newId() } });
  }

  receive(message) {
    const { header, parent_header, metadata, content } = message;
    if (content.data?.isGone) return this.#events.lost();
    if (metadata.number) {
      if (metadata.visit !== this.#settings.visit || metadata.number <= this.#heard) return;
      if (metadata.number > this.#heard + 1) return this.#asked !== this.#heard && this.greet();
      this.#heard = metadata.number;
      this.#inTurn(() => this.#apply(message));
    } else if (header.msg_type === "error") {
      this.#events.bug();
    } else if (content.execution_state === "idle") {
      this.#inTurn(() => {
        const answered = this.#unanswered.get(parent_header.msg_id);
        this.#unanswered.delete(parent_header.msg_id);
        answered?.callbacks?.iopub?.status?.(message);
        this.#events.busy(this.isWaiting);
      });
    }
  }

  end() {
    this.#isOver = true;
    this.#widgets?.close();
  }

  async #apply(message) {
    const { data } = message.content;
    if (data.states) await this.#widgets.add(data, message.buffers);
    else if (data.cells) {
      await showCells(this.#widgets, data);
      if (data.isFirst) this.#events.drawn();
    } else await this.#widgets.receive(message);
  }

  #inTurn(step) {
    this.#queue = this.#queue
      .then(() => this.#isOver || step())
      .catch((error) => {
        if (this.#isOver) return;
        this.#isOver = true; // Or each later step would fail too, and start the page once more.
        this.#events.broken(error);
      });
  }

  #message(msg_type, content, buffers = []) {
    const header = { msg_id: newId(), msg_type, session: this.#settings.visit, username: "", version: "5.3", date: new Date().toISOString() };
    return { header, parent_header: {}, metadata: {}, content, buffers };
  }

  #post(comm_id, data, callbacks, buffers) {
    const message = this.#message("comm_msg", { comm_id, data }, buffers);
    if (!this.#isOver) {
      this.#unanswered.set(message.header.msg_id, { message, callbacks, wasHeld: this.#events.isHeld() });
      this.#events.busy(true);
      this.#link.send(message);
    }
    return message.header.msg_id;
  }
}
