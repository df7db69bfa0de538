// Elements, and marks within a text. A string only ever becomes a text node.

function element(tag, properties, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) node[name] = value;
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return node;
}

const words = (name) => String(name).replaceAll("_", " ");
const option = (name) => (name.length === 1 ? name.toUpperCase() : name);
const counted = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
const distinct = (values) => [...new Set(values)].filter((value) => value != null);

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

// A text's letters and digits without case, and where in the text each one starts and ends.
function lettersOf(text) {
  const found = { letters: "", spans: [] };
  for (const match of text.matchAll(/[\p{L}\p{N}]/gu)) {
    const folded = match[0].toUpperCase();
    found.letters += folded;
    for (let unit = 0; unit < folded.length; unit++) found.spans.push([match.index, match.index + match[0].length]);
  }
  return found;
}

// Where each part of a quotation is, whatever its case, spacing and punctuation. Nothing if any is absent.
// A judge may leave words out, and mark the gap with an ellipsis, a new line or quotation marks.
function findQuotation(evidence, text) {
  const { letters, spans } = lettersOf(text);
  const found = [];
  let reached = 0;
  for (const part of evidence.split(/\.{3}|[…\n"“”]/)) {
    const wanted = lettersOf(part).letters;
    if (!wanted) continue;
    let start = letters.indexOf(wanted, reached);
    if (start < 0) start = letters.indexOf(wanted);
    if (start < 0) return [];
    reached = start + wanted.length;
    found.push([spans[start][0], spans[reached - 1][1]]);
  }
  return found;
}

// What is typed is matched as it is, but for case, spacing and the shape of an apostrophe.
function searchPattern(query) {
  const literal = query.trim().replace(/[.*+?^$|()[\]{}\\]/g, "\\$&");
  return literal ? new RegExp(literal.replace(/\s+/g, "\\s+").replace(/['’]/g, "['’]"), "gi") : null;
}

function findHits(pattern, text) {
  return pattern ? [...text.matchAll(pattern)].map((hit) => [hit.index, hit.index + hit[0].length]) : [];
}

// The lines of a text that are not among `others`.
function findNewLines(text, others) {
  const lines = [...text.matchAll(/[^\n]+/g)].filter((line) => line[0].trim() && !others.has(line[0]));
  return lines.map((line) => [line.index, line.index + line[0].length]);
}

// The whole text, with the spans of each class marked. Spans may overlap.
function marked(text, spansByClass) {
  const edges = distinct([0, text.length, ...Object.values(spansByClass).flat(2)]).sort((a, b) => a - b);
  return edges.slice(1).map((end, place) => {
    const start = edges[place];
    const covers = (name) => spansByClass[name].some(([from, to]) => from <= start && end <= to);
    const classes = Object.keys(spansByClass).filter(covers).join(" ");
    return classes ? element("mark", { class: classes }, text.slice(start, end)) : text.slice(start, end);
  });
}
