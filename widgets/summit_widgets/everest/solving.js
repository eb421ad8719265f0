// A progress bar for the solver. It tells the kernel once the page is there to be looked at.
function render({ model, el }) {
  el.innerHTML = `<label class="so-note" hidden><span role="status"></span><progress></progress></label>`;
  const [label, words, bar] = ["label", "span", "progress"].map((name) => el.querySelector(name));

  function draw() {
    label.hidden = !model.get("words");
    if (words.textContent !== model.get("words")) words.textContent = model.get("words");
    bar.value = model.get("share");
  }

  const timer = setInterval(() => {
    if (!document.documentElement.dataset.soReady) return;
    clearInterval(timer);
    model.send({ type: "on screen" });
  }, 100);
  model.on("change", draw);
  draw();
  return () => {
    clearInterval(timer);
    model.off("change", draw);
  };
}

export default { render };
