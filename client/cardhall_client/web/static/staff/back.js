// Back can bring a page out of memory with its stamp spent. Its order, given anew, would then pass for a repeat.

let isSpent = false;

// A form of settings keeps what was typed in it: its revision tells the dealer that it is out of date.
addEventListener("submit", (event) => {
  if (/** @type {Element} */ (event.target).matches("[method=post]:not(.settings)")) isSpent = true;
});
addEventListener("pageshow", (event) => event.persisted && isSpent && location.reload());
