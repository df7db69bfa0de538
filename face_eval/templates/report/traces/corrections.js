// The reader's corrections. They start from those that the report applied, so a download holds them all.

let corrections;
let isUnsaved = false;

const storageKey = () => `face-eval corrections ${index.key}`;
const spelled = (value) => (value == null ? "none" : value === true ? "yes" : value === false ? "no" : String(value));
const correctionRows = () =>
  Object.entries(corrections).flatMap(([id, values]) => Object.entries(values).map((entry) => [id, ...entry]));

// A browser may refuse storage to a file. The page then asks before it closes on corrections.
function loadCorrections() {
  try {
    if (!isUnsaved) corrections = JSON.parse(localStorage.getItem(storageKey())) ?? corrections;
  } catch {}
  corrections ??= structuredClone(index.corrections);
  const number = correctionRows().length;
  byId("download").hidden = !number;
  byId("download").textContent = `Download ${counted(number, "correction")}`;
}

function correct(reply, verdict, value) {
  loadCorrections(); // another tab may have added some
  const own = { ...corrections[reply.row_id], [verdict]: value };
  // To undo a correction that a table already records takes another.
  if (value === spelled(reply.judged[verdict]) && !index.corrections[reply.row_id]?.[verdict]) delete own[verdict];
  corrections[reply.row_id] = own;
  if (!Object.keys(own).length) delete corrections[reply.row_id];
  try {
    localStorage.setItem(storageKey(), JSON.stringify(corrections));
  } catch {
    isUnsaved = true;
  }
  loadCorrections();
}

// Every cell is an id or one of our own words, so none needs quoting and a spreadsheet changes none.
function downloadCorrections() {
  loadCorrections();
  const lines = [["row_id", "verdict", "value"], ...correctionRows().sort()].map((cells) => `${cells.join(",")}\r\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "text/csv" }));
  element("a", { href, download: "corrections.csv" }).click();
}

addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
