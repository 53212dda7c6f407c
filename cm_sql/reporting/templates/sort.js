// The headings stay plain text, as Chromium does not repeat a button on later printed pages.
const names = new Intl.Collator(undefined, { numeric: true });

function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const compare = (a, b) => {
    const [first, second] = [a, b].map((row) => row.cells[heading.cellIndex]);
    // Undefined values come last either way.
    const lacking = first.classList.contains("undefined") - second.classList.contains("undefined");
    if (lacking) return lacking;
    if ("value" in first.dataset) return sign * (first.dataset.value - second.dataset.value);
    return sign * names.compare(first.textContent.trim(), second.textContent.trim());
  };
  body.append(...[...body.rows].sort(compare));
}

for (const heading of document.querySelectorAll("thead th")) {
  heading.tabIndex = 0;
  heading.addEventListener("click", () => sortBy(heading));
  heading.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    sortBy(heading);
  });
}
