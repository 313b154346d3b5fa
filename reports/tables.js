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

// A form filters the table that follows it. A row must hold each word of the search, and each menu's choice.
for (const form of document.querySelectorAll("form.filters")) {
  const table = form.nextElementSibling.querySelector("table");
  const rows = [...table.tBodies[0].rows];
  const headings = [...table.tHead.rows[0].cells].map(cell => cell.textContent.trim());
  const menus = [...form.querySelectorAll("select")];
  const value = (row, menu) => row.cells[headings.indexOf(menu.name)].textContent.trim();
  for (const menu of menus) {
    for (const text of new Set(rows.map(row => value(row, menu)))) menu.add(new Option(text));
    menu.parentElement.hidden = menu.length < 3;
  }
  const filter = () => {
    const words = form.querySelector("input").value.toLowerCase().split(/\s+/);
    for (const row of rows) {
      const text = [row.dataset.words, ...[...row.cells].map(cell => cell.textContent)].join(" ").toLowerCase();
      row.hidden =
        !words.every(word => text.includes(word)) || menus.some(menu => menu.value && menu.value !== value(row, menu));
    }
    form.querySelector("output").value = `${rows.filter(row => !row.hidden).length} of ${rows.length} shown`;
  };
  form.addEventListener("input", filter);
  form.addEventListener("submit", event => event.preventDefault());
  form.hidden = rows.length < 2;
  filter();
}
