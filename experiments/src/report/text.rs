//! A report as a table for the terminal, or as Markdown, CSV or LaTeX.

use super::{Report, Table};

pub fn aligned(report: &Report, style: comfy_table::TableStyle) -> String {
    let mut text = format!("{}\n", report.title);
    for table in &report.tables {
        let mut lines = table.grid().into_iter();
        let mut drawn = comfy_table::Table::new();
        drawn.load_style(style).set_header(lines.next().unwrap_or_default()).add_rows(lines);
        text += &format!("\n{}\n\n{}\n", table.caption(), drawn.trim_fmt());
    }
    report.provenance.iter().fold(text + "\n", |text, line| text + "- " + line + "\n")
}

/// One line for each cell, as statistics packages like it.
pub fn csv(report: &Report) -> String {
    let quoted = |field: &str| format!("\"{}\"", field.replace('"', "\"\""));
    let number = |value: Option<f64>| value.map_or_else(String::new, |value| format!("{value:.6}"));
    let mut text = String::from("metric,setting,program,ratio,low,high,note\n");
    for (table, row) in report.tables.iter().flat_map(|table| table.rows.iter().map(move |row| (table, row))) {
        for (program, cell) in table.columns.iter().zip(&row.cells) {
            let (low, high) = cell.estimate.and_then(|estimate| estimate.interval).unzip();
            let names = [&table.metric, &row.setting, program].map(|name| quoted(name)).join(",");
            let figures = [cell.estimate.map(|estimate| estimate.ratio), low, high].map(number).join(",");
            text += &format!("{names},{figures},{}\n", cell.note.as_deref().map(quoted).unwrap_or_default());
        }
    }
    text
}

pub fn latex(report: &Report) -> String {
    report.tables.iter().map(latex_table).collect()
}

fn latex_table(table: &Table) -> String {
    let line = |cells: &Vec<String>| Vec::from_iter(cells.iter().map(|it| latex_escaped(it))).join(" & ") + " \\\\\n";
    let lines: Vec<_> = table.grid().iter().map(line).collect();
    let (caption, columns) = (latex_escaped(&table.caption()), "r".repeat(table.columns.len()));
    let body = format!("{}\\hline\n{}", lines[0], lines[1..].concat());
    format!(
        "\\begin{{table}}\n\\caption{{{caption}}}\n\\begin{{tabular}}{{l{columns}}}\n{body}\\end{{tabular}}\n\\end{{table}}\n"
    )
}

fn latex_escaped(text: &str) -> String {
    let escape = |c| match c {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' | '~' | '^' => format!("\\symbol{{{}}}", c as u32),
        _ => c.into(),
    };
    text.chars().map(escape).collect()
}
