/* biome-ignore-all lint/complexity/useArrowFunction: in old syntax, to work where nothing else does. */
window.summitOddsTooOld = !(
  window.CSS && CSS.supports("selector(:has(*))") && CSS.supports("container-type", "inline-size") &&
  window.AbortSignal && AbortSignal.timeout
);
window.summitOddsLoadAgain = function () {
  var again = function () { setTimeout(window.summitOddsLoadAgain, 2000); };
  if (window.summitOddsTooOld) return;
  setTimeout(function () { fetch(location.href, { method: "HEAD" }).then(function (answer) { (answer.ok ? location.reload.bind(location) : again)(); }, again); }, 2000);
};
document.addEventListener("DOMContentLoaded", function () {
  if (!window.summitOddsTooOld) return;
  var note = document.createElement("p");
  note.className = "so-note bad";
  note.setAttribute("role", "alert");
  note.textContent = "This browser is too old to play the games and lessons. They need Safari 16 (iPadOS or iOS 16), Chrome or Edge 109, or Firefox 121. Update it, or ask your teacher for another device.";
  var main = document.querySelector("main");
  main.insertBefore(note, main.firstChild);
  var waiting = document.querySelectorAll(".site-waiting");
  var n;
  for (n = 0; n < waiting.length; n++) waiting[n].style.display = "none";
});
