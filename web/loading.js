// The loading screen, and the downloads whose progress it shows.
import { post } from "./news.js";

// These texts cannot come from the game's own messages, because they are shown before the game is downloaded.
const WORDS = {
  en: {
    loading: "Loading Castle Defense",
    failed: "The game could not start",
    noWebAssembly: "this browser has no WebAssembly, or has it switched off",
    noWebGl: "this browser has no WebGL2, or has it switched off",
    tooOld: "this browser is too old; it takes Safari 16.4, Chrome 96, Firefox 102 or later",
    status: "the download failed with status",
    interrupted: "the download did not finish; check your connection",
    retry: "Try again",
  },
  ko: {
    loading: "캐슬 디펜스를 불러오는 중",
    failed: "게임을 시작하지 못했습니다",
    noWebAssembly: "이 브라우저에는 WebAssembly가 없거나 꺼져 있습니다",
    noWebGl: "이 브라우저에는 WebGL2가 없거나 꺼져 있습니다",
    tooOld: "브라우저가 너무 오래되었습니다. Safari 16.4, Chrome 96, Firefox 102 이상이 필요합니다",
    status: "내려받기 실패, 상태 코드",
    interrupted: "내려받기가 끝나지 않았습니다. 연결을 확인하세요",
    retry: "다시 시도",
  },
};
const RETRY_MS = 3000;

export const words = navigator.languages.map((tag) => WORDS[tag.split("-")[0]]).find(Boolean) ?? WORDS.en;
const screen = document.querySelector("#loading");
const bar = screen.querySelector("progress");
const status = screen.querySelector("#status");
status.textContent = words.loading;

export function showFailure(error) {
  status.textContent = `${words.failed}: ${error.message}.`;
  bar.hidden = true;
  Object.assign(screen.querySelector("button"), { textContent: words.retry, hidden: false });
}

/** Replaces the browser's error message, which is technical and differs between browsers. */
export const downloadFailed = () => Promise.reject(new Error(words.interrupted));

export async function download(file) {
  const response = await fetch(file).catch(downloadFailed);
  if (!response.ok) throw new Error(`${words.status} ${response.status}`);
  return response;
}

export const isBarFull = () => bar.value >= bar.max;

export const progressStream = () => new TransformStream({
  transform(chunk, output) {
    bar.value += chunk.length;
    output.enqueue(chunk);
  },
});

let resolveGameShown;
export const gameShown = new Promise((resolve) => { resolveGameShown = resolve; });

export function showGame() {
  screen.remove();
  resolveGameShown();
}

let fonts;

async function fetchWholeFont() {
  bar.removeAttribute("value");
  try {
    const response = await download("Pretendard-SemiBold.otf");
    post(fonts, new Uint8Array(await response.arrayBuffer().catch(downloadFailed)));
  } catch (error) {
    // The failure is visible only if the loading screen is still shown, because the game is waiting for the font.
    showFailure(error);
    setTimeout(fetchWholeFont, RETRY_MS);
  }
}

/** Returns undefined until the font has arrived. The first call starts the download. */
export function takeWholeFont() {
  if (!fonts) {
    fonts = [];
    fetchWholeFont();
  }
  return fonts.shift();
}
