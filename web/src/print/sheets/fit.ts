/** The page's only script. Text is sized by an estimate, and this tightens what still overflows. */
const LAST_STEP = 9;

function overflows(card: HTMLElement): boolean {
  const boxes = [...card.querySelectorAll(".text, .frame")];
  return boxes.some((box) => box.scrollHeight > box.clientHeight);
}

function fit() {
  let cards = [...document.querySelectorAll<HTMLElement>(".card")];
  while (cards.length) {
    cards = cards.filter((card) => Number(card.dataset.step) < LAST_STEP && overflows(card));
    for (const card of cards) card.dataset.step = String(Number(card.dataset.step) + 1);
  }
}

Promise.allSettled([...document.fonts].map((font) => font.load())).then(() => {
  fit();
  const button = document.querySelector("button");
  button?.addEventListener("click", () => print());
  button?.removeAttribute("hidden");
});
