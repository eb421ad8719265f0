// Runs while Voila is still sending the page: it hands Voila its settings, and frees its kernel.
{
  const config = document.getElementById("jupyter-config-data");
  const settings = () => JSON.parse(config.textContent);
  const voila = {
    configure(more) {
      config.textContent = JSON.stringify({ ...settings(), ...more });
    },
  };
  // Our extension, which Voila loads, passes on its application.
  voila.app = new Promise((started) => {
    voila.started = started;
  });
  Object.assign(window, { summitOddsVoila: voila, voila_heartbeat() {} });

  // Voila's shutdown request is refused without this cookie, and the kernel then lives on.
  const token = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
  if (!token()) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP and Safari 16 have no cookieStore.
    document.cookie = `_xsrf=${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}; path=/; SameSite=Lax`;
  }

  // Voila asks only once it has loaded, and only on an event that phones don't send.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", () => {
    const { baseUrl, kernelId } = settings();
    const form = new FormData();
    form.append("_xsrf", token());
    if (kernelId) navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });
  // A page brought back by the Back button has lost its kernel.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
