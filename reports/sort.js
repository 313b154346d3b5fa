// A click on a heading sorts its table, and another reverses the order. A cell's data-key is its number.
for (const heading of document.querySelectorAll("table.sortable th")) {
  heading.addEventListener("click", () => {
    const table = heading.closest("table");
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    const compare = (a, b) =>
      a.dataset.key || b.dataset.key
        ? (a.dataset.key ?? -1) - (b.dataset.key ?? -1)
        : a.textContent.localeCompare(b.textContent);
    for (const other of table.tHead.rows[0].cells) other.ariaSort = null;
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    const rows = [...table.tBodies[0].rows];
    rows.sort((a, b) => sign * compare(a.cells[heading.cellIndex], b.cells[heading.cellIndex]));
    table.tBodies[0].append(...rows);
  });
}
