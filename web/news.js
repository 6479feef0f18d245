// The game sleeps while nothing moves. What the page has for it waits in a queue, and the game is woken to take it.

let wakeGame = () => {};

export const onNews = (callback) => { wakeGame = callback; };
export const wake = () => wakeGame();

export function post(queue, news) {
  queue.push(news);
  wake();
}
