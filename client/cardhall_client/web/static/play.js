// The page for playing.

import { App } from "./play/app.js";
import { useLanguage } from "./shell/words.js";

// Without its words the page is still playable, in English.
useLanguage(document.documentElement.lang).then(start, start);

function start() {
  return new App(document.body);
}
