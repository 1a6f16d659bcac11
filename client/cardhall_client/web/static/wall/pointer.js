// The wall hides the pointer, but for a mouse that is in use.

const HIDE_AFTER_MS = 30000;

export function showPointerToAMouse() {
  const { classList } = document.documentElement;
  let timer = 0;
  addEventListener("pointermove", ({ pointerType }) => {
    classList.toggle("pointing", pointerType === "mouse");
    clearTimeout(timer);
    timer = setTimeout(() => classList.remove("pointing"), HIDE_AFTER_MS);
  });
}
