"use strict";
// The address holds all that is chosen, as in #answer=wrong&search=dog&page=2, or #item=12.
const PAGE = 50;
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#34": '"', "#39": "'", "#x27": "'" };

const folded = (text) => text.normalize("NFKC").toLowerCase();
const thousands = (number) => number.toLocaleString("en");
const address = () => new URLSearchParams(location.hash.slice(1));

// Marks lie inside a text, so they must not part it.
const plainText = (html) =>
  html
    .replace(/<\/?mark>/g, "")
    .replace(/(<[^>]*>)+/g, " ")
    .replace(/&(#?\w+);/g, (entity, name) => ENTITIES[name] ?? entity);

for (const browser of document.querySelectorAll(".browser")) {
  const { prefix } = browser.dataset;
  const form = browser.querySelector("form");
  const shown = browser.querySelector(".shown");
  const search = form.querySelector("input");
  const filters = Array.from(form.querySelectorAll("select"));
  const { back, next } = form.elements;
  const cards = Array.from(browser.querySelectorAll("noscript"), (holder) => ({
    html: holder.textContent,
    name: holder.dataset.item,
    tags: holder.dataset.tags.split(" "),
  }));
  let page = 1;
  let isTyping = false;
  let drawn;

  const chosen = (key) => address().get(prefix + key) ?? "";
  const state = () => JSON.stringify(
    ["search", "page", "item", ...filters.map((each) => each.dataset.key)].map(chosen),
  );

  // The cards that the filters let through. An option counts those that the other filters do.
  const matching = () => {
    const words = folded(search.value).split(/\s+/).filter(Boolean);
    const tags = filters.map((filter) => filter.selectedOptions[0].dataset.tag);
    const found = cards.filter((card) =>
      words.every((word) => (card.text ??= folded(plainText(card.html))).includes(word)),
    );
    const passing = (except) =>
      found.filter((card) => tags.every((tag, at) => !tag || at === except || card.tags.includes(tag)));
    filters.forEach((filter, at) => {
      const counts = {};
      for (const card of passing(at)) for (const tag of card.tags) counts[tag] = (counts[tag] ?? 0) + 1;
      for (const option of filter.querySelectorAll("[data-tag]"))
        option.text = `${option.value} (${thousands(counts[option.dataset.tag] ?? 0)})`;
    });
    return passing();
  };

  const showView = () => {
    for (const view of shown.querySelectorAll(".switch input"))
      view.checked = view.value === (chosen("view") === "steps" ? "steps" : "tree");
  };

  // Returns whether the address asked for other cards than were shown.
  const show = () => {
    const isNew = drawn !== state();
    if (isNew) {
      drawn = state();
      if (search.value !== chosen("search")) search.value = chosen("search");
      for (const filter of filters) {
        filter.value = chosen(filter.dataset.key);
        filter.selectedIndex = Math.max(0, filter.selectedIndex);
      }
      const matches = matching();
      const linked = matches.findIndex((card) => card.name === chosen("item"));
      const wanted = linked < 0 ? parseInt(chosen("page")) || 1 : Math.floor(linked / PAGE) + 1;
      page = Math.max(1, Math.min(wanted, Math.ceil(matches.length / PAGE)));
      const start = (page - 1) * PAGE;
      const end = Math.min(start + PAGE, matches.length);
      const [first, last, total] = [start + 1, end, matches.length].map(thousands);
      shown.innerHTML = matches.slice(start, end).map((card) => card.html).join("");
      form.querySelector("output").value = end ? `${first}–${last} of ${total}` : "no item";
      back.disabled = start === 0;
      next.disabled = end === matches.length;
      shown.children[linked - start]?.classList.add("linked");
    }
    showView();
    return isNew;
  };

  const choose = (changes, replaces = false) => {
    const kept = address();
    for (const [key, value] of Object.entries(changes))
      if (value) kept.set(prefix + key, value);
      else kept.delete(prefix + key);
    history[replaces ? "replaceState" : "pushState"](null, "", `#${kept}`);
    if (show() && browser.getBoundingClientRect().top < 0) browser.scrollIntoView();
  };

  const turn = (to) => {
    isTyping = false;
    choose({ page: to > 1 && to, item: "" });
  };

  // Back undoes a whole search, and not one letter of it.
  form.addEventListener("input", ({ target }) => {
    const key = target === search ? "search" : target.dataset.key;
    choose({ [key]: target.value, page: "", item: "" }, isTyping && target === search);
    isTyping = target === search;
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  back.addEventListener("click", () => turn(page - 1));
  next.addEventListener("click", () => turn(page + 1));

  // One switch turns all proofs, and stays where it is on the screen.
  shown.addEventListener("change", ({ target }) => {
    const before = target.getBoundingClientRect().top;
    choose({ view: target.value === "steps" && "steps" }, true);
    scrollBy(0, target.getBoundingClientRect().top - before);
  });

  const arrive = () => {
    isTyping = false;
    if (show()) shown.querySelector(".linked")?.scrollIntoView();
  };
  addEventListener("hashchange", arrive);
  for (const link of document.querySelectorAll(".overview a"))
    link.addEventListener("click", () => setTimeout(() => browser.scrollIntoView()));
  form.hidden = cards.length < 2;
  arrive();
}
