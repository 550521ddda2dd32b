/**
 * Hands the reader a file.
 * @param {string} name
 * @param {Blob | string} content
 */
export function saveFile(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Copies text, and has the button that asked for it say how that went.
 * @param {HTMLElement} button
 * @param {string} text
 */
export async function copyText(button, text) {
  button.dataset.label ??= button.textContent ?? "";
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    button.textContent = "The browser would not copy";
  }
  // The timer of an earlier press must not cut this message short.
  clearTimeout(Number(button.dataset.timer));
  const restore = () => button.replaceChildren(button.dataset.label ?? "");
  button.dataset.timer = `${window.setTimeout(restore, 2000)}`;
}
