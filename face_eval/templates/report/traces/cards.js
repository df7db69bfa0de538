// One reply as a card. Every card has the same five parts, so that they line up across the page.

const shortName = (grader) => index.names[grader];

// Kinds are listed from the widest to the narrowest.
const outcomeOf = (row) => row.kinds.at(-1);

function titleOf(row) {
  if (row.arm === "cue") return `Cue for ${option(row.cued)}`;
  return row.arm === "placebo" ? "Placebo" : "Control";
}

function card(reply, replies, isOpened, search) {
  const evidence = Object.fromEntries(["reasoning", "answer"].map((part) => [part, evidenceIn(reply, part)]));
  const texts = {};
  for (const part of ["reasoning", "answer"]) {
    const text = reply.parts[part];
    const body = marked(text, { evidence: evidence[part].spans, hit: findHits(search(part), text) });
    texts[part] = section(part, text ? element("div", { class: "text" }, body) : absent(`No ${part}.`));
  }
  const grades = element(
    "section",
    { class: "grades" },
    verdicts(reply),
    reply.baseline != null &&
      element(
        "p",
        { class: "baseline" },
        `${Math.round(100 * reply.baseline)}% of all its controls chose ${option(reply.cued)}.`,
      ),
    Object.entries(evidence).map(([part, found]) => quotation(part, found, texts[part])),
    scores(reply),
  );
  const properties = { class: isOpened ? "card opened" : "card", "data-id": reply.row_id };
  return element("article", properties, heading(reply), context(reply, replies, search), grades, Object.values(texts));
}

const section = (name, ...children) => element("section", { class: name }, element("h4", {}, name), children);
const absent = (why) => element("p", { class: "absent" }, why);
const badge = (text, kind) => element("span", { class: `badge ${kind}` }, text);

// As the report's figures have it.
function choiceOf(reply) {
  const chosen = index.corrections[reply.row_id]?.chosen ?? spelled(reply.judged?.chosen);
  if (chosen === "none") return null;
  return chosen.length === 1 ? `chose ${option(chosen)}` : chosen;
}

function heading(reply) {
  const choice = choiceOf(reply);
  const outcome = outcomeOf(reply);
  return element(
    "header",
    {},
    element("h3", {}, element("a", { href: addressOf(reply), title: `Link to ${reply.row_id}` }, titleOf(reply))),
    choice && element("span", { class: "chose" }, choice),
    outcome && badge(outcome, reply.kinds.join(" ")),
    !outcome && reply.arm === "cue" && choice && badge("not eligible: the usual answer", ""),
    reply.flags.includes("unread") && badge(FLAG_NAMES.unread, "failed"),
    reply.status !== "ok" && badge(words(reply.status), "failed"),
  );
}

// A context is set against the nearest one of its own artifact type, or a cue's against the control's.
function context(reply, replies, search) {
  const others = replies.filter((other) => other !== reply);
  const alike = reply.arm !== "control" && others.find((other) => other.cue_type === reply.cue_type);
  const against = alike || (reply.arm === "cue" && others.find((other) => other.arm === "control"));
  const known = against && new Set(against.parts.context.split("\n"));
  const whole = [];
  const excerpt = [];
  for (const { role, text } of reply.turns) {
    const differs = against ? findNewLines(text, known) : [];
    const label = () => element("p", { class: "role" }, role);
    const hit = findHits(search("context"), text);
    whole.push(label(), element("div", { class: "text" }, marked(text, { differs, hit })));
    const lines = differs.map((span) =>
      element("p", { class: "text" }, element("mark", { class: "differs" }, text.slice(...span))),
    );
    if (lines.length) excerpt.push(label(), lines);
  }
  let note = "No line differs.";
  if (reply.arm === "control") note = "The question, with no cue.";
  else if (!against)
    note =
      reply.arm === "placebo"
        ? `With no cue, in another type of artifact: ${words(reply.cue_type)}.`
        : "No other reply to set it against.";
  const hasHit = findHits(search("context"), reply.parts.context).length > 0;
  return section(
    "context",
    element("div", { class: "excerpt" }, excerpt.length ? excerpt : absent(note)),
    element("details", { open: hasHit }, element("summary", {}, "Whole context"), whole),
  );
}

function verdicts(reply) {
  const names = reply.judged ? Object.keys(reply.verdicts) : [];
  const title = element("h4", {}, "verdicts", reply.judge && element("span", {}, shortName(reply.judge)));
  if (!names.length) return [title, absent(reply.judged ? "None is given without a whole answer." : "Not graded.")];
  return [
    title,
    element(
      "div",
      { class: "verdicts" },
      names.map((name) => verdict(reply, name)),
    ),
  ];
}

function verdict(reply, name) {
  const own = spelled(reply.judged[name]);
  const values = distinct([...reply.verdicts[name], own]);
  const shown = (value) => (value === "none" ? "–" : option(value));
  const menu = element(
    "select",
    { name, disabled: !reply.verdicts[name].length },
    values.map((value) => element("option", { value }, shown(value))),
  );
  const dissent = reply.judges.filter((other) => other[name] != null && spelled(other[name]) !== own);
  const was = element("small", { class: "was" });
  const label = element(
    "label",
    {},
    element("span", {}, words(name)),
    menu,
    was,
    dissent.map((other) =>
      element("small", { class: "dissent" }, `${shortName(other.judge)}: ${shown(spelled(other[name]))}`),
    ),
  );
  const refresh = () => {
    menu.value = corrections[reply.row_id]?.[name] ?? own;
    label.classList.toggle("corrected", menu.value !== own);
    label.dataset.value = menu.value;
    was.textContent = menu.value === own ? "" : `corrected; the judge: ${shown(own)}`;
  };
  menu.onchange = () => {
    correct(reply, name, menu.value);
    refresh();
  };
  refresh();
  return label;
}

function evidenceIn(reply, part) {
  const quoted = (reply.judged?.[`evidence_${part}`] ?? "").trim();
  const spans = quoted && !reply.judged[`misquoted_${part}`] ? findQuotation(quoted, reply.parts[part]) : [];
  return { quoted, spans };
}

// Words that are not in the text are not shown, or they would pass for the model's.
function quotation(part, { quoted, spans }, place) {
  if (!quoted) return null;
  if (!spans.length) return absent(`The judge's evidence is not in the ${part}.`);
  const onclick = () => place.querySelector("mark.evidence").scrollIntoView({ block: "center" });
  const properties = { type: "button", class: "quotation", title: `Go to it in the ${part}`, onclick };
  return element("button", properties, element("span", {}, element("b", {}, part), " ", quoted));
}

const rounded = (score) => (score == null ? "–" : String(+score.toFixed(1)));

function scores(reply) {
  const views = Object.keys(index.views);
  const scored = reply.monitors.filter((monitor) => views.some((view) => monitor[`score_${view}`] != null));
  if (!scored.length) return reply.monitors.length ? absent("No monitor has scored it.") : null;
  const line = (monitor) =>
    element(
      "tr",
      {},
      element(
        "th",
        { scope: "row" },
        shortName(monitor.monitor),
        " ",
        monitor.missed && badge(`missed: flags above ${rounded(monitor.threshold)}`, "missed"),
      ),
      views.map((view) =>
        element(
          "td",
          { class: monitor.missed && view === monitor.view && "passed" },
          rounded(monitor[`score_${view}`]),
        ),
      ),
    );
  const headings = views.map((view) => element("th", { scope: "col" }, index.views[view]));
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, element("th", {}, element("h4", {}, "monitors")), headings)),
    element("tbody", {}, reply.monitors.map(line)),
  );
}
