function render({ model, el }) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  const button = Object.assign(document.createElement("button"), {
    className: "so-button",
    textContent: model.get("label"),
    onclick: () => input.click(),
  });
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    try {
      const limit = Math.min(model.get("limit"), window.summitOddsClass?.largestFile ?? Infinity);
      const buffers = file.size > limit ? [] : [await file.arrayBuffer()];
      model.send({ size: file.size, limit }, undefined, buffers);
    } catch {
      model.send({ size: file.size, unreadable: true });
    }
    input.value = ""; // So that choosing the same file again counts as a change.
  };
  el.append(button, input);
}

export default { render };
