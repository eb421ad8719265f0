// The form that sets an assignment: a tick for a whole lesson or skill, a count, and a title to start from.
const form = document.getElementById("set");
const { title, zone } = form.elements;
const boxesIn = (part) => [...part.querySelectorAll("[name=ticked]")];
let offered = "";

function update() {
  const begun = [];
  for (const group of form.querySelectorAll("[data-group]")) {
    const [every, boxes] = [group.querySelector("[data-every]"), boxesIn(group)];
    const count = boxes.filter((box) => box.checked).length;
    Object.assign(every, { checked: count === boxes.length, indeterminate: count > 0 && count < boxes.length });
    if (count) begun.push(every.dataset.title);
  }
  const count = boxesIn(form).filter((box) => box.checked).length;
  const limit = count > Number(form.dataset.most) ? ` The most is ${form.dataset.most}.` : "";
  form.querySelector("[role=status]").textContent = `Questions ticked: ${count}.${limit}`;
  if (title.value === offered) title.value = offered = begun.slice(0, 2).join(" · ").slice(0, title.maxLength);
}

form.addEventListener("change", ({ target }) => {
  if (target.matches("[data-every]")) for (const box of boxesIn(target.closest("[data-group]"))) box.checked = target.checked;
  if (!target.matches("[data-every], [name=ticked]")) return;
  document.getElementById("preview").replaceChildren();
  update();
});
zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
update();
