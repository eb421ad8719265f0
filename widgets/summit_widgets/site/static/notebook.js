// Around a Voila page: the loading state, the reconnect notice, and freeing the kernel.
{
  const root = document.documentElement;
  const config = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent || "{}");
  let leaving = false;

  window.voila_heartbeat = window.voila_finish = () => {};

  // Voila's shutdown request is refused without this cookie, and the kernel then lives on.
  const token = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
  if (!token()) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    document.cookie = `_xsrf=${Array.from(bytes, (b) => b.toString(16).padStart(2, "0")).join("")}; path=/; SameSite=Lax`;
  }

  // Voila asks only once it has loaded, and only on an event that phones don't send.
  addEventListener("beforeunload", () => (leaving = true));
  addEventListener("pagehide", () => {
    const { baseUrl, kernelId } = config();
    const form = new FormData();
    form.append("_xsrf", token());
    if (kernelId) navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });
  // A page brought back by the Back button has lost its kernel.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  const offline = (state) => (document.querySelector(".site-offline").hidden = !state || leaving);
  window.WebSocket = class extends WebSocket {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("open", () => offline(false));
      this.addEventListener("close", () => offline(true));
    }
  };

  // Our widgets say when they have restored the learner's work; other outputs need no wait.
  addEventListener("DOMContentLoaded", () => {
    const outputs = [...document.querySelectorAll(".site-output script")];
    if (!outputs.some((output) => output.textContent.includes("widget-view"))) root.dataset.soReady = "true";
  });
  setTimeout(() => {
    document.getElementById("loading-detail").textContent =
      "This is taking longer than it should. Check the connection, then reload the page.";
  }, 45_000);
}
