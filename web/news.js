// The game sleeps while nothing moves. So the page puts each item for the game in a queue, and wakes the game to take
// the item.

let wakeGame = () => {};

export const onNews = (callback) => { wakeGame = callback; };
export const wake = () => wakeGame();

export function post(queue, item) {
  queue.push(item);
  wake();
}
