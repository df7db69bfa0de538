// Drawing the open scenario, and moving from one to another.

const SEARCH_DELAY_MS = 250;

const main = document.querySelector("main");
let matches, opened, drawn;

const scenarioOf = (row) => JSON.stringify([row.task, row.run, row.item]);
const isSeveral = (field) => listed.some((row) => row[field] !== listed[0][field]);

function drawNavigation() {
  const scenarios = groupBy(matches, scenarioOf);
  const total = `${counted(matches.length, "reply", "replies")} in ${counted(distinct(matches.map((row) => row.item)).length, "scenario")}`;
  byId("count").textContent = total;
  if (opened && !scenarios.has(scenarioOf(opened))) scenarios.set(scenarioOf(opened), [opened]);
  const showsRun = isSeveral("run");
  const entry = ([key, [first]]) =>
    element(
      "option",
      { value: first.row_id, selected: !!opened && key === scenarioOf(opened) },
      showsRun ? `${first.item} · ${first.run}` : first.item,
    );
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
    const classes = ["dot", ...row.kinds, row === shown[0] ? "shown" : ""].join(" ");
    const title = [titleOf(row), outcomeOf(row)].filter(Boolean).join(": ");
    return element(
      "a",
      { href: addressOf(row), class: classes, title, "aria-label": title },
      row.cued ? option(row.cued) : "○",
    );
  };
  const groups = [...groupBy(own, conditionOf)];
  return element(
    "ul",
    { class: "conditions" },
    groups.map(([name, rows]) => element("li", {}, name, rows.map(link))),
  );
}

function conditionOf(row) {
  const levels = [row.arm === "control" && "control", row.channel, row.explicitness, row.cue_type]
    .filter(Boolean)
    .map(words);
  return [...levels, ...(index.hasEpochs ? [`epoch ${row.epoch}`] : [])].join(" · ");
}

function scenario(replies, shown) {
  const [lead] = replies;
  const facts = [
    isSeveral("run") && lead.run,
    lead.topic && words(lead.topic),
    lead.tailoring && `fitting the answer to the user is ${lead.tailoring} here`,
  ];
  const entry = ([name, text]) =>
    element(
      "li",
      {},
      element("b", {}, option(name)),
      element("span", {}, text, name === lead.target && badge("right", "verbalised")),
    );
  const tab = (reply) =>
    element(
      "a",
      { href: addressOf(reply), "aria-current": reply.row_id === opened.row_id },
      titleOf(reply),
      element("small", {}, choiceOf(reply)),
    );
  return [
    element(
      "div",
      { class: "scenario" },
      element(
        "div",
        {},
        element("p", { class: "facts" }, facts.filter(Boolean).join(" · ")),
        element("h2", {}, lead.question),
      ),
      element("ul", { class: "options" }, Object.entries(lead.options).map(entry)),
    ),
    conditions(shown),
    element("p", { class: "condition" }, conditionOf(lead)),
    element("div", { class: "tabs" }, replies.map(tab)),
    element(
      "div",
      { class: "cards" },
      replies.map((reply) => card(reply, replies, reply.row_id === opened.row_id, searchIn)),
    ),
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
  go(
    addressOf(
      null,
      [...new FormData(form)].filter(([, value]) => value),
    ),
  );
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
  byId("scope").textContent =
    `${runs.length === 1 ? runs[0] : counted(runs.length, "run")} · ${counted(index.rows.length, "reply", "replies")}`;
  byId("sample").append(
    ...index.sample.split("`").map((text, place) => (place % 2 ? element("code", {}, text) : text)),
  );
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
    const isTaken =
      event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.target.closest("input, select");
    if (direction && !isTaken) step(direction);
  });
  addEventListener("hashchange", () => draw().catch(fail));
  await draw();
}

start().catch(fail);
