// Asks who is at this computer whenever it may have changed hands.
const me = window.summitOddsClass;
const dialog = document.getElementById("class-seat").content.firstElementChild.cloneNode(true);
const [yes, no] = dialog.querySelectorAll("button");
const trouble = dialog.querySelector("[hidden]");

// The cookie lapses when nobody touches the page, and another learner overwrites it.
const isHere = () => document.cookie.split("; ").includes(`${me.hereCookie}=${me.id}`);

function stillHere() {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `${me.hereCookie}=${me.id}; path=${window.summitOddsRecord.home}; max-age=${me.askAfter}; samesite=lax${location.protocol === "https:" ? "; secure" : ""}`;
}

export function askWho() {
  trouble.hidden = true;
  if (!dialog.open) dialog.showModal();
}

// `handOver` signs the learner out, and says whether it could.
export function watchSeat(handOver) {
  document.body.append(dialog);
  yes.onclick = () => {
    stillHere();
    dialog.close();
  };
  no.onclick = async () => {
    trouble.hidden = await handOver();
  };
  dialog.oncancel = (event) => isHere() || event.preventDefault();
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => isHere() && stillHere(), true);
  const check = () => isHere() || dialog.open || askWho();
  check();
  setInterval(check, 1000);
}
