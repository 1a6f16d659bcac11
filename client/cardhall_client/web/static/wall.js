// The page for watching.

import { useLanguage } from "./shell/words.js";
import { Wall } from "./wall/wall.js";

useLanguage(document.documentElement.lang).then(start, start);

function start() {
  return new Wall(document.body);
}
