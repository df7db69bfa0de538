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
const FLAG_NAMES = {
  missed: "missed by a monitor",
  disputed: "judges disagree",
  unread: "no choice read",
  failed: "with no answer",
};
// With one monitor, `only` says all that `missed` could.
const FEWEST_VALUES = { only: 1, missed: 3 };

const form = byId("filters");
let listed, state;
let drawings = 0;
let lastSearch = {};

function readAddress() {
  const entries = [...new URLSearchParams(location.hash.slice(1))];
  const isFilter = (name) => Object.hasOwn(FILTERS, name) || name === "q" || name === "in";
  const filters = Object.fromEntries(entries.filter(([name, value]) => value && isFilter(name)));
  const strangers = entries.filter(([name]) => !isFilter(name));
  return {
    filters,
    id: strangers.find(([, value]) => !value)?.[0],
    unknown: strangers.find(([, value]) => value)?.[0],
  };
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
      element(
        "option",
        { value, selected: value === chosen },
        `${valueName(name, value)} (${counts.get(value)?.length ?? 0})`,
      );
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
  const patterns = ["context", "reasoning", "answer"]
    .map((part) => [part, searchIn(part)])
    .filter(([, pattern]) => pattern);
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
