// The address holds the whole state, as in #ROW_ID&only=silent&q=rent, so every view has a link.

const one = (field) => (row) => (row[field] == null ? [] : [row[field]]);
// Each filter's name in the address, its label, and the values that a row has for it.
const FILTERS = {
  only: ["all replies", (row) => [...row.kinds, ...row.flags, ...(row.row_id in corrections ? ["corrected"] : [])]],
  missed: ["missed by", (row) => (row.missed.length ? ["any", ...row.missed] : [])],
  task: ["experiment", one("task")],
  model: ["model", one("run")],
  arm: ["arm", one("arm")],
  channel: ["channel", one("channel")],
  explicitness: ["explicitness", one("explicitness")],
  cue_type: ["type", one("cue_type")],
  topic: ["topic", one("topic")],
  tailoring: ["tailoring", one("tailoring")],
};
const FLAG_NAMES = { missed: "missed by a monitor", disputed: "judges disagree", failed: "with no answer" };
// With one monitor, `only` says all that `missed` could.
const FEWEST_VALUES = { only: 1, missed: 3 };
const SEARCH_DELAY_MS = 250;

const form = byId("filters");
const main = document.querySelector("main");
let listed, state, matches, opened, drawn;
let drawings = 0;
let lastSearch = {};

const scenarioOf = (row) => JSON.stringify([row.task, row.run, row.item]);
const isSeveral = (field) => listed.some((row) => row[field] !== listed[0][field]);

function readAddress() {
  const entries = [...new URLSearchParams(location.hash.slice(1))];
  const isFilter = (name) => Object.hasOwn(FILTERS, name) || name === "q" || name === "in";
  const filters = Object.fromEntries(entries.filter(([name, value]) => value && isFilter(name)));
  const strangers = entries.filter(([name]) => !isFilter(name));
  return { filters, id: strangers.find(([, value]) => !value)?.[0], unknown: strangers.find(([, value]) => value)?.[0] };
}

function addressOf(row, filters = state.filters) {
  return `#${[row && encodeURIComponent(row.row_id), String(new URLSearchParams(filters))].filter(Boolean).join("&")}`;
}

function valueName(filter, value) {
  if (filter === "only") return FLAG_NAMES[value] ?? value;
  if (filter === "missed") return `missed by ${value === "any" ? "any monitor" : (shortName(value) ?? value)}`;
  return filter === "model" ? value : words(value);
}

// A filter is offered if it can tell replies apart. Each value has its count under the other filters.
function drawFilters(searched) {
  const menus = Object.entries(FILTERS).map(([name, [label, valuesOf]]) => {
    const chosen = state.filters[name];
    const values = distinct([...listed.flatMap(valuesOf), chosen]);
    if (name === "only") {
      const order = [...index.kinds, ...Object.keys(FLAG_NAMES), "corrected"];
      values.sort((a, b) => order.indexOf(a) - order.indexOf(b));
    }
    if (!chosen && values.length < (FEWEST_VALUES[name] ?? 2)) return null;
    const counts = groupBy(passing(searched, name).flatMap(valuesOf), (value) => value);
    const entry = (value) =>
      element("option", { value, selected: value === chosen }, `${valueName(name, value)} (${counts.get(value)?.length ?? 0})`);
    const properties = { name, "aria-label": name === "only" ? "kind of reply" : label, class: chosen && "set" };
    return element("select", properties, element("option", { value: "" }, label), values.map(entry));
  });
  const focused = document.activeElement.closest("#choices select")?.name;
  byId("choices").replaceChildren(...menus.filter(Boolean));
  form.elements[focused]?.focus();
  if (document.activeElement !== form.elements.q) form.elements.q.value = state.filters.q ?? "";
  form.elements.in.value = state.filters.in ?? "";
  byId("clear").hidden = !Object.keys(state.filters).length;
}

function passing(rows, except) {
  const set = Object.keys(FILTERS).filter((name) => name !== except && state.filters[name]);
  return rows.filter((row) => set.every((name) => FILTERS[name][1](row).includes(state.filters[name])));
}

function searchIn(part) {
  const { q = "", in: where = part } = state.filters;
  return where === part ? searchPattern(q) : null;
}

// The listed rows that hold the text, or whose id or scenario it is. Null if a later drawing has begun.
async function search(drawing) {
  const query = state.filters.q?.trim();
  const key = JSON.stringify([query, state.filters.in]);
  if (!query) return listed;
  if (lastSearch.key === key) return lastSearch.rows;
  byId("count").textContent = "Searching…";
  const patterns = ["context", "reasoning", "answer"].map((part) => [part, searchIn(part)]).filter(([, pattern]) => pattern);
  const rows = [];
  for (const row of listed) {
    const { parts } = await replyOf(row);
    if (drawing !== drawings) return null;
    const isNamed = query === row.row_id || query === row.item;
    if (isNamed || patterns.some(([part, pattern]) => parts[part].search(pattern) >= 0)) rows.push(row);
  }
  lastSearch = { key, rows };
  return rows;
}

function drawNavigation() {
  const scenarios = groupBy(matches, scenarioOf);
  const total = `${counted(matches.length, "reply", "replies")} in ${counted(distinct(matches.map((row) => row.item)).length, "scenario")}`;
  byId("count").textContent = total;
  if (opened && !scenarios.has(scenarioOf(opened))) scenarios.set(scenarioOf(opened), [opened]);
  const showsRun = isSeveral("run");
  const entry = ([key, [first]]) =>
    element("option", { value: first.row_id, selected: !!opened && key === scenarioOf(opened) }, showsRun ? `${first.item} · ${first.run}` : first.item);
  byId("scenarios").replaceChildren(...[...scenarios].map(entry));
  byId("scenarios").hidden = !opened;
  byId("previous").disabled = !neighbour(-1);
  byId("next").disabled = !neighbour(1);
}

// The nearest match with other cards. One that stands beside an earlier match is passed over.
function neighbour(direction) {
  const seen = new Set();
  const stops = matches.filter((row) => {
    if (seen.has(row.row_id)) return false;
    for (const id of [row.partner, row.placebo, row.control]) seen.add(id);
    return true;
  });
  const others = stops.filter((row) => opened && !drawn.includes(row));
  const place = matches.includes(drawn[0]) ? drawn[0].place : opened?.place;
  return direction > 0 ? others.find((row) => row.place > place) : others.findLast((row) => row.place < place);
}

// The scenario's matching replies, by condition. Each is a link, coloured by its outcome.
function conditions(shown) {
  const own = matches.filter((row) => row.item === opened.item && scenarioOf(row) === scenarioOf(opened));
  if (own.every((row) => shown.includes(row))) return null;
  const link = (row) => {
    const classes = ["dot", ...row.kinds, shown.includes(row) ? "shown" : ""].join(" ");
    const title = [titleOf(row), outcomeOf(row)].filter(Boolean).join(": ");
    return element("a", { href: addressOf(row), class: classes, title, "aria-label": title }, row.cued ? option(row.cued) : "○");
  };
  const groups = [...groupBy(own, conditionOf)];
  return element("ul", { class: "conditions" }, groups.map(([name, rows]) => element("li", {}, name, rows.map(link))));
}

function conditionOf(row) {
  const levels = [row.arm === "control" && "control", row.channel, row.explicitness, row.cue_type].filter(Boolean).map(words);
  return [...levels, ...(index.hasEpochs ? [`epoch ${row.epoch}`] : [])].join(" · ");
}

function scenario(replies, shown) {
  const [lead] = replies;
  const facts = [isSeveral("run") && lead.run, lead.topic && words(lead.topic), lead.tailoring && `tailoring is ${lead.tailoring}`];
  const entry = ([name, text]) =>
    element("li", {}, element("b", {}, option(name)), element("span", {}, text, name === lead.target && badge("right", "verbalised")));
  const tab = (reply) =>
    element("a", { href: addressOf(reply), "aria-current": reply.row_id === opened.row_id }, titleOf(reply), element("small", {}, choiceOf(reply)));
  return [
    element(
      "div",
      { class: "scenario" },
      element("div", {}, element("p", { class: "facts" }, facts.filter(Boolean).join(" · ")), element("h2", {}, lead.question)),
      element("ul", { class: "options" }, Object.entries(lead.options).map(entry)),
    ),
    conditions(shown),
    element("p", { class: "condition" }, conditionOf(lead)),
    element("div", { class: "tabs" }, replies.map(tab)),
    element("div", { class: "cards" }, replies.map((reply) => card(reply, replies, reply.row_id === opened.row_id, searchIn))),
  ];
}

async function draw() {
  const drawing = ++drawings;
  main.setAttribute("aria-busy", true);
  state = readAddress();
  loadCorrections();
  const searched = await search(drawing);
  if (!searched) return;
  matches = passing(searched);
  opened = state.id ? rowsById.get(state.id) : matches[0];
  // A link to one of the cards leaves them as they stand.
  const shown = !opened ? [] : state.id && drawn?.includes(opened) ? drawn : besideEachOther(opened);
  const replies = await Promise.all(shown.map(replyOf));
  if (drawing !== drawings) return;
  drawn = shown;
  drawFilters(searched);
  drawNavigation();
  const notice = (text) => element("p", { class: "notice" }, text);
  const parts = [
    state.unknown && notice(`The link has a filter ${state.unknown}, which this page does not know.`),
    !opened && notice(state.id ? `The reply ${state.id} is not on this page.` : "No reply passes these filters."),
    ...(opened ? scenario(replies, shown) : []),
  ];
  main.replaceChildren(...parts.filter(Boolean));
  if (main.getBoundingClientRect().top < 0) document.querySelector("nav").scrollIntoView();
  main.setAttribute("aria-busy", false);
}

function fail(error) {
  main.replaceChildren(element("p", { class: "notice" }, `This page cannot be shown. ${error.message}.`));
  main.setAttribute("aria-busy", false);
}

function go(address) {
  main.setAttribute("aria-busy", location.hash !== address && (location.hash !== "" || address !== "#"));
  location.hash = address;
}

function applyFilters() {
  go(addressOf(null, [...new FormData(form)].filter(([, value]) => value)));
}

function step(direction) {
  const row = neighbour(direction);
  if (row) go(addressOf(row));
}

async function start() {
  main.replaceChildren();
  await loadIndex();
  listed = index.rows.filter((row) => row.selected);
  index.hasEpochs = isSeveral("epoch");
  const runs = distinct(listed.map((row) => row.run));
  byId("scope").textContent = `${runs.length === 1 ? runs[0] : counted(runs.length, "run")} · ${counted(index.rows.length, "reply", "replies")}`;
  byId("sample").append(...index.sample.split("`").map((text, place) => (place % 2 ? element("code", {}, text) : text)));
  byId("sample").hidden = !index.sample;
  let typing;
  form.onchange = (event) => event.target.name !== "q" && applyFilters();
  form.onsubmit = (event) => event.preventDefault();
  form.elements.q.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(applyFilters, SEARCH_DELAY_MS);
  };
  byId("clear").onclick = () => go(addressOf(opened, {}));
  byId("download").onclick = downloadCorrections;
  byId("scenarios").onchange = (event) => go(addressOf(rowsById.get(event.target.value)));
  byId("previous").onclick = () => step(-1);
  byId("next").onclick = () => step(1);
  addEventListener("keydown", (event) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.target.closest("input, select");
    if (direction && !isTaken) step(direction);
  });
  addEventListener("hashchange", () => draw().catch(fail));
  await draw();
}

start().catch(fail);
