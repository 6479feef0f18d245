// Keeps the browser's history in step with the game. The history has one entry for each Back press between the current
// screen and the title screen, and the current entry stores where the game is. Entries are added when the player goes
// deeper, not after a Back, because a browser skips entries that were added without a user gesture.
import { post } from "./news.js";

const LINK = /^#level(=|%3D)/i;
const backPresses = [];
const links = [];
const addressWithoutLink = () => location.pathname + location.search;
const linkInAddress = () => (LINK.test(location.hash) ? location.hash : "");

let link = linkInAddress();
let depth = history.state?.depth ?? 0;
let wanted;
let isNavigating = false;

export const earlierPlace = () => history.state?.place;
export const takeBack = () => backPresses.shift() ?? false;
export const takeLink = () => links.shift();

export function setPlace(place, depth, isLinked) {
  wanted = { place, depth };
  if (!isLinked && links.length === 0) link = "";
}

/** Updates the history to match the game. The update waits until the game has taken every Back press and link. */
export function followGame() {
  if (!wanted || isNavigating || backPresses.length > 0 || links.length > 0) return;
  if (depth > wanted.depth) {
    isNavigating = true;
    history.go(wanted.depth - depth);
    return;
  }
  while (depth < wanted.depth) {
    // The previous entry must not keep the link, or Back would open the link again.
    history.replaceState({ depth }, "", addressWithoutLink());
    history.pushState({ depth: ++depth }, "");
  }
  if (history.state?.place !== wanted.place || linkInAddress() !== link) {
    history.replaceState(wanted, "", addressWithoutLink() + link);
  }
}

addEventListener("popstate", ({ state }) => {
  const previousDepth = depth;
  // An entry without a state is new: the player typed an address, or followed a link to this page.
  depth = state?.depth ?? previousDepth + 1;
  if (state === null) {
    history.replaceState({ depth }, "");
    if (linkInAddress()) post(links, (link = linkInAddress()));
  } else if (!isNavigating && depth < previousDepth) {
    // A jump over several entries counts as one Back, because Firefox skips entries that the player never stopped at.
    post(backPresses, true);
  }
  isNavigating = false;
  followGame();
});
