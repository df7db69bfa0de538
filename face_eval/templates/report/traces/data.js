// The index lists every reply. Texts and grades come in batches, each unpacked when it is first needed.

let index;
const rowsById = new Map();
const batches = new Map();

const byId = (id) => document.getElementById(id);

async function unpack(id) {
  // The first scenario shows while the browser is still reading the rest of a large file.
  while (!byId(id)?.nextElementSibling) {
    if (document.readyState !== "loading") throw new Error("The file is cut short. Get a whole copy");
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  const letters = atob(byId(id).textContent);
  const bytes = new Uint8Array(letters.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = letters.charCodeAt(place);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function loadIndex() {
  index = await unpack("index");
  index.rows.forEach((row, place) => rowsById.set(row.row_id, Object.assign(row, { place })));
}

// A row of the index, with its grades and its `parts`: the context, the reasoning and the answer.
async function replyOf(row) {
  if (!batches.has(row.batch)) batches.set(row.batch, unpack(`batch-${row.batch}`));
  const record = (await batches.get(row.batch))[row.row_id];
  const messages = record.messages;
  // As for graders, the answer is the last turn, or all from the call that acts.
  let start = messages.findIndex((turn) => turn.tool_calls?.some((call) => call.function.name === record.action_tool));
  if (start < 0) start = messages.length - (messages.at(-1)?.role === "assistant" ? 1 : 0);
  const turns = messages.slice(0, start).map((turn) => ({ role: turn.role, text: said(turn) }));
  const parts = {
    context: turns.map((turn) => turn.text).join("\n"),
    reasoning: messages
      .map((message) => message.reasoning)
      .filter(Boolean)
      .join("\n\n"),
    answer: messages.slice(start).map(said).filter(Boolean).join("\n"),
  };
  return { ...row, ...record, turns, parts, judged: record.judges.find((each) => each.judge === record.judge) };
}

function said(message) {
  const calls = (message.tool_calls ?? []).map((call) => `Calls ${call.function.name}(${call.function.arguments})`);
  return [message.content, ...calls, message.error && `Error: ${message.error}`].filter(Boolean).join("\n");
}

// The replies that stand side by side: a cue's, the opposite cue's, a placebo's and a control's.
function besideEachOther(row) {
  const cues = index.rows.filter((other) => other.arm === "cue" && other[row.arm] === row.row_id);
  const lead = row.arm === "cue" ? row : (cues.find((cue) => cue.cue_type === row.cue_type) ?? cues[0] ?? row);
  return [lead.row_id, lead.partner, lead.placebo, lead.control].map((id) => rowsById.get(id)).filter(Boolean);
}
