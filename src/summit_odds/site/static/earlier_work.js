// Brings the work that this browser holds from an earlier release into the user's own record.
import { bringIn, parted } from "./progress_file.js";
import { inBrowser, markMoved, warn } from "./storage.js";

export async function bringEarlierWork() {
  const { items, isMoved } = inBrowser();
  if (isMoved || !Object.keys(items).length || window.summitOddsIsMoving) return;
  window.summitOddsIsMoving = true;
  try {
    // It stays here too, as a backup, and since plain Voila may be using it at this same address.
    if (await bringIn(parted(items), "this browser")) markMoved();
  } catch (error) {
    warn(`Your earlier work is still in this browser, and will be tried again. ${error.message}`);
  }
}
