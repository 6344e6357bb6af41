// Links into the game, which are carried in the address's fragment.

import { send } from "./events.js";

export function address() {
  return location.origin + location.pathname;
}

export function watchLinks() {
  addEventListener("hashchange", takeLink);
  takeLink();
}

function takeLink() {
  if (!location.hash) return;
  send("link", location.hash);
  // A reload should offer Continue, and not start the link's game again.
  history.replaceState(null, "", location.pathname + location.search);
}
