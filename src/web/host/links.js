// Links into the game, which are carried in the address's fragment.

import { send } from "./events.js";

export function address() {
  return location.origin + location.pathname;
}

/** @param {string} fragment with its `#`, or empty */
export function showLink(fragment) {
  history.replaceState(null, "", location.pathname + location.search + fragment);
}

export function watchLinks() {
  addEventListener("hashchange", takeLink);
  takeLink();
}

function takeLink() {
  if (!location.hash) return;
  send("link", location.hash);
  // A reload should offer Continue, and not start the link's game again.
  showLink("");
}
