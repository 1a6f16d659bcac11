// Loads the page again if a script or a style did not arrive, as on weak Wi-Fi or during a restart.
// It is not a module, so that it runs before any of them can fail.

{
  const PAUSE_MS = 2000;
  let timer = 0;

  // A reload that nobody answered would leave the browser's own error page, which may never try again.
  const reloadOnceAnswered = () => {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const answer = await fetch("/theme.css", { cache: "no-store" }).catch(() => null);
      if (answer && answer.ok) location.reload();
      else reloadOnceAnswered();
    }, PAUSE_MS);
  };

  addEventListener(
    "error",
    ({ target }) => {
      if (target instanceof Element && target.matches("script, [rel=stylesheet]")) reloadOnceAnswered();
    },
    true,
  );
}
