"use strict";
const PAGE = 50;
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#34": '"', "#39": "'", "#x27": "'" };

const folded = (text) => text.normalize("NFKC").toLowerCase();

// Marks lie inside a text, so they must not part it.
const plainText = (html) =>
  html
    .replace(/<\/?mark>/g, "")
    .replace(/(<[^>]*>)+/g, " ")
    .replace(/&(#?\w+);/g, (entity, name) => ENTITIES[name] ?? entity);

for (const browser of document.querySelectorAll(".browser")) {
  const form = browser.querySelector("form");
  const shown = browser.querySelector(".shown");
  const { back, next } = form.elements;
  const cards = Array.from(browser.querySelectorAll("noscript"), (holder) => ({
    html: holder.textContent,
    tags: holder.dataset.tags.split(" "),
  }));
  let matches = cards;
  let start = 0;

  const show = (first) => {
    start = first;
    const end = Math.min(start + PAGE, matches.length);
    const range = [start + 1, end, matches.length].map((number) => number.toLocaleString("en"));
    shown.innerHTML = matches.slice(start, end).map((card) => card.html).join("");
    form.querySelector("output").value = end ? `${range[0]}–${range[1]} of ${range[2]}` : "no item";
    back.disabled = start === 0;
    next.disabled = end === matches.length;
    if (browser.getBoundingClientRect().top < 0) browser.scrollIntoView();
  };

  const filter = () => {
    const tags = Array.from(form.querySelectorAll("select"), (each) => each.value).filter(Boolean);
    const words = folded(form.querySelector("input").value).split(/\s+/).filter(Boolean);
    matches = cards.filter(
      (card) =>
        tags.every((tag) => card.tags.includes(tag)) &&
        words.every((word) => (card.text ??= folded(plainText(card.html))).includes(word)),
    );
    show(0);
  };

  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  back.addEventListener("click", () => show(start - PAGE));
  next.addEventListener("click", () => show(start + PAGE));
  form.hidden = cards.length < 2;
  show(0);
}
