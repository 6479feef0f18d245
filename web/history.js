// The browser's history has one entry for each Back between the game's screen and its title, and the present entry says
// where the game is. They are all added on the way in: a browser skips entries that were added without a gesture.
import { post } from "./news.js";

const LINK = /^#level(=|%3D)/i;
const backs = [];
const links = [];
const bareAddress = () => location.pathname + location.search;
const linkInAddress = () => (LINK.test(location.hash) ? location.hash : "");

let link = linkInAddress();
let depth = history.state?.depth ?? 0;
let wanted;
let isTravelling = false;

export const earlierPlace = () => history.state?.place;
export const takeBack = () => backs.shift() ?? false;
export const takeLink = () => links.shift();

export function setPlace(place, depth, isLinked) {
  wanted = { place, depth };
  if (!isLinked && links.length === 0) link = "";
}

/** Called whenever the game has done all that it was asked. */
export function followGame() {
  if (!wanted || isTravelling || backs.length > 0 || links.length > 0) return;
  if (depth > wanted.depth) {
    isTravelling = true;
    history.go(wanted.depth - depth);
    return;
  }
  while (depth < wanted.depth) {
    // The entry that is left behind must not lead back into a link.
    history.replaceState({ depth }, "", bareAddress());
    history.pushState({ depth: ++depth }, "");
  }
  if (history.state?.place !== wanted.place || linkInAddress() !== link) {
    history.replaceState(wanted, "", bareAddress() + link);
  }
}

addEventListener("popstate", ({ state }) => {
  const before = depth;
  // An entry without a state is new: an address was typed, or a link was followed into this page.
  depth = state?.depth ?? before + 1;
  if (state === null) {
    history.replaceState({ depth }, "");
    if (linkInAddress()) post(links, (link = linkInAddress()));
  } else if (!isTravelling && depth < before) {
    // However far it went: Firefox passes over entries that the player never stopped at.
    post(backs, true);
  }
  isTravelling = false;
  followGame();
});
