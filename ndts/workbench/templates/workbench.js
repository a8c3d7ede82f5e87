// The address holds the question that is shown, so that reload, Back and bookmarks keep it.
// The server draws and escapes all HTML. Users' text is otherwise set as text.

const $ = (id) => document.getElementById(id);
const form = $("problem");
const SWITCHES = ["knowledge", "files", "oracles", "conventions"];
const OURS = "asked"; // the state of an entry in the history that the user made on this page
const boxes = (kind) => [...form.querySelectorAll(`input[name="${kind}"]`)];
const values = (inputs) => inputs.map((input) => input.value);
const atStart = (kind) => values(boxes(kind).filter((box) => box.defaultChecked));
const startLanguage = [...$("lang").options].find((option) => option.defaultSelected)?.value ?? "";

let axioms = [];
let choices = new Map(); // the type of a chosen reading, by its sentence's key
let shown = null; // the question and the reply that are on the page
let pending = null; // the newest question, while it has no reply

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const button = (name, label) => element("button", { type: "button", name }, label);
const line = (text) => text.trim().replace(/\s+/g, " ");
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// The form

// A key follows its sentence when others are added or removed, and is lost when it is edited.
function sentenceKeys({ premises, hypothesis }) {
  const repeats = (text, at) => premises.slice(0, at).filter((other) => other === text).length;
  return [...premises.map((text, at) => `${repeats(text, at)} ${text}`), `h ${hypothesis}`];
}

function readForm() {
  const premises = $("premises").value.split("\n").map(line).filter(Boolean);
  const texts = { premises, hypothesis: line($("hypothesis").value) };
  const on = (kind) => [kind, values(boxes(kind).filter((box) => box.checked))];
  return {
    ...texts,
    added_axioms: [...axioms],
    chosen_readings: sentenceKeys(texts).map((key) => choices.get(key) ?? null),
    lang: $("lang").value,
    ...Object.fromEntries(SWITCHES.map(on)),
  };
}

function keepChoices(question, readings) {
  choices = new Map(sentenceKeys(question).map((key, at) => [key, readings[at]]));
}

function fillForm(address) {
  const given = new URLSearchParams(address);
  $("premises").value = given.getAll("p").join("\n");
  $("hypothesis").value = given.get("h") ?? "";
  $("lang").value = given.get("lang") ?? startLanguage;
  axioms = given.getAll("a").filter(line);
  for (const kind of SWITCHES) {
    const on = given.has(kind) ? given.getAll(kind) : atStart(kind);
    for (const box of boxes(kind)) box.checked = on.includes(box.value);
  }
  const question = readForm();
  keepChoices(question, question.chosen_readings.map((_, at) => given.get(`r${at + 1}`)));
  drawForm();
}

// A switch that is as at the start is left out, so that it follows the options of the next start.
function addressOf(question) {
  const address = new URLSearchParams(question.premises.map((text) => ["p", text]));
  if (question.hypothesis) address.append("h", question.hypothesis);
  for (const axiom of question.added_axioms) address.append("a", axiom);
  question.chosen_readings.forEach((type, at) => type && address.append(`r${at + 1}`, type));
  if (question.lang !== startLanguage) address.append("lang", question.lang);
  for (const kind of SWITCHES.filter((kind) => !same(question[kind], atStart(kind)))) {
    for (const name of question[kind].length ? question[kind] : [""]) address.append(kind, name);
  }
  return `#${address}`;
}

function drawForm() {
  const items = axioms.map((axiom, at) => {
    const remove = Object.assign(button("remove", "Remove"), { value: at });
    remove.ariaLabel = `Remove axiom ${at + 1}`;
    return element("li", {}, element("code", {}, axiom), remove);
  });
  $("axioms").replaceChildren(...items);
  $("axiom-count").textContent = axioms.length || "none";
  for (const summary of form.querySelectorAll(".in-use")) {
    const on = [...summary.closest("details").querySelectorAll(":checked")];
    summary.textContent = values(on).join(", ") || "none";
  }
}

function addAxiom(text) {
  if (!line(text)) return;
  axioms = [...new Set([...axioms, line(text)])];
  $("axioms").closest("details").open = true;
  submit();
}

// Asking

async function post(path, question, signal) {
  const headers = { "Content-Type": "application/json" };
  try {
    const body = JSON.stringify(question);
    return await (await fetch(path, { method: "POST", headers, body, signal })).json();
  } catch {
    return { error: "The server does not answer. Is ndts serve still running?" };
  }
}

// What has been typed since the last question is kept for this tab, by that question's address.
const draftKey = () => `draft ${location.hash.slice(1)}`;

function submit() {
  const question = readForm();
  keepChoices(question, question.chosen_readings);
  drawForm();
  sessionStorage.removeItem(draftKey());
  const address = addressOf(question);
  history[address === (location.hash || "#") ? "replaceState" : "pushState"](OURS, "", address);
  sessionStorage.removeItem(draftKey());
  ask(question);
}

async function ask(question) {
  if (pending && same(pending.question, question)) return;
  pending?.controller.abort();
  pending = null;
  if (!question.hypothesis) {
    return show(question, question.premises.length ? { error: "Type a hypothesis." } : {});
  }
  const mine = (pending = { question, controller: new AbortController() });
  drawStatus();
  const reply = await post("answer", question, mine.controller.signal);
  if (pending !== mine) return;
  pending = null;
  if (reply.result) {
    // The server drops a reading that the grammar no longer gives.
    const kept = reply.result.items[0].chosen_readings ?? question.chosen_readings.map(() => null);
    if (!same(kept, question.chosen_readings)) {
      question = { ...question, chosen_readings: kept };
      keepChoices(question, kept);
      history.replaceState(OURS, "", addressOf(question));
    }
  }
  show(question, reply);
}

function openAddress(mayAsk) {
  fillForm(location.hash.slice(1));
  const question = readForm();
  const draft = JSON.parse(sessionStorage.getItem(draftKey()));
  if (draft) [$("premises").value, $("hypothesis").value] = draft;
  if (mayAsk) ask(question);
}

// The answer

function drawStatus() {
  const isStale = Boolean(shown?.reply.result) && !same(shown.question, readForm());
  const state = pending ? "busy" : isStale ? "stale" : "ready";
  const item = shown?.reply.result?.items[0];
  document.body.dataset.state = state;
  $("status").textContent = {
    busy: "Proving…",
    stale: "The problem has changed since this answer. Press Ctrl+Enter.",
    ready: item ? `${item.label}, ${item.status}` : "",
  }[state];
}

function show(question, reply) {
  const isNew = !same(shown, { question, reply });
  shown = { question, reply };
  drawStatus();
  if (!isNew) return;
  document.title = `${question.hypothesis || "Workbench"} · ndts`;
  $("error").textContent = reply.error ?? "";
  $("error").hidden = !reply.error;
  $("result").hidden = !reply.result;
  $("welcome").hidden = Boolean(reply.error || reply.result);
  if (!reply.result) return;
  $("notes").replaceChildren(...reply.notes.map((note) => element("p", {}, note)));
  $("answer").dataset.label = reply.result.items[0].label;
  $("command").textContent = reply.command;
  for (const each of $("downloads").querySelectorAll("button")) {
    each.disabled = !reply.downloads[each.value];
  }
  keepingView(() => {
    $("answer").innerHTML = reply.html;
    addControls(reply);
  });
}

function addControls(reply) {
  for (const sentence of $("answer").querySelectorAll("[data-sentence]")) {
    if (!reply.parsed[sentence.dataset.sentence]) continue;
    const summary = element("summary", {}, "other readings");
    sentence.append(element("details", { className: "readings" }, summary, element("div")));
  }
  $("answer").querySelector("code.axiom")?.after(button("suggested", "Add this axiom"));
}

// The steps or the tree, the open folds and the focus stay as they were.
const view = new Map();

function keepingView(redraw) {
  const place = (part) => {
    const sentence = part.closest("[data-sentence]")?.dataset.sentence;
    return [sentence, part.className, part.value].join();
  };
  const parts = () => [...$("answer").querySelectorAll("details[class], input[type=radio]")];
  const state = (part) => (part.type === "radio" ? "checked" : "open");
  const focused = $("answer").contains(document.activeElement) && document.activeElement;
  const fold = focused && focused.closest("details[class]");
  for (const part of parts()) view.set(place(part), part[state(part)]);
  const foldPlace = fold && place(fold);
  redraw();
  for (const part of parts()) {
    if (view.has(place(part))) part[state(part)] = view.get(place(part));
    if (place(part) === foldPlace) part.querySelector("summary").focus({ preventScroll: true });
  }
}

async function listReadings(fold, count) {
  const list = fold.lastElementChild;
  if (!list.hasChildNodes()) list.append(element("small", {}, "Parsing…"));
  const sentence = fold.closest("[data-sentence]").dataset.sentence;
  const reply = await post(`readings/${sentence}${count ? `?count=${count}` : ""}`, shown.question);
  if (reply.error) list.replaceChildren(element("p", { className: "error" }, reply.error));
  else list.innerHTML = reply.html;
}

function choose(fold, type) {
  const sentence = fold.closest("[data-sentence]").dataset.sentence;
  choices.set(sentenceKeys(shown.question)[sentence], type || null);
  fold.open = false;
  fold.querySelector("summary").focus();
  submit();
}

function download(name) {
  const href = URL.createObjectURL(new Blob([shown.reply.downloads[name]]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Events

function addTypedAxiom() {
  addAxiom($("axiom").value);
  $("axiom").value = "";
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});

form.addEventListener("input", ({ target }) => {
  if (target.tagName !== "TEXTAREA") return;
  sessionStorage.setItem(draftKey(), JSON.stringify(values([$("premises"), $("hypothesis")])));
  drawStatus();
});

form.addEventListener("change", ({ target }) => {
  if (target === $("examples") && target.value) {
    const { premises, hypothesis } = target.selectedOptions[0].dataset;
    [$("premises").value, $("hypothesis").value] = [premises, hypothesis];
    [$("lang").value, axioms, choices, target.value] = [startLanguage, [], new Map(), ""];
    submit();
  } else if (target === $("lang") || target.type === "checkbox") {
    if (readForm().hypothesis) submit();
    else drawForm();
  }
});

document.addEventListener("keydown", (event) => {
  // The Enter that ends a conversion belongs to the IME. Safari marks it only by its key code.
  if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
  if (event.target === $("axiom") && line($("axiom").value)) addTypedAxiom();
  else if (event.ctrlKey || event.metaKey || event.target === $("hypothesis")) submit();
  else return;
  event.preventDefault();
});

document.addEventListener("click", (event) => {
  const target = event.target.closest("button");
  if (!target) return;
  if (target === $("add")) addTypedAxiom();
  else if ($("downloads").contains(target)) download(target.value);
  else if (target.name === "suggested") addAxiom(shown.reply.result.items[0].unproved.axiom);
  else if (target.name === "choose") choose(target.closest(".readings"), target.value);
  else if (target.name === "more") listReadings(target.closest(".readings"), target.value);
  else if (target.name === "remove") {
    axioms.splice(Number(target.value), 1);
    $("axiom").focus();
    submit();
  }
});

// The event does not bubble.
$("answer").addEventListener(
  "toggle",
  ({ target }) => target.matches(".readings[open]") && listReadings(target),
  true,
);

addEventListener("popstate", () => openAddress(true));

// Saving the lexicon or the axioms asks the question that is shown again.
async function watchFiles() {
  const known = document.body.dataset;
  const read = () => fetch("files").then((response) => response.text(), () => known.files);
  const version = document.hidden ? known.files : await read();
  if (version !== known.files && !pending) {
    known.files = version;
    if (shown?.question.hypothesis) ask(shown.question);
  }
  setTimeout(watchFiles, 500);
}

if (boxes("files").length) watchFiles();

// Under the form, the answer would be out of sight.
if (getComputedStyle(document.body).display !== "grid") {
  for (const fold of form.querySelectorAll("details")) fold.open = false;
}

// Another site's link fills the form, and only the user starts the work.
openAddress(!("linked" in document.body.dataset) || history.state === OURS);
