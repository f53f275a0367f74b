//! A report as one page that needs no other file, with a plot of each table.

use super::{Report, Table};

const STYLE: &str = "body { font: 15px system-ui, sans-serif; max-width: 72em; margin: 2em auto; padding: 0 1.5em }
h1 { font-size: 1.4em }
h2 { font-size: 1.1em; margin-top: 2.5em }
ul { color: #666; font-size: 13px; list-style: none; padding: 0 }
table { display: block; overflow-x: auto; border-collapse: collapse; margin: 1em 0; font-size: 13px }
th, td { padding: 0.25em 0.7em; text-align: right; border-bottom: 1px solid #ddd; white-space: nowrap }
th:first-child, td:first-child { text-align: left }
.mean { background: #f1f4f7 }
svg { font-size: 13px; display: block; max-width: 100%; height: auto }";

/// Sizes in the plot, in pixels.
const LABELS: f64 = 220.0;
const PLOT: f64 = 560.0;
const ROW: usize = 24;

const MEAN_COLOURS: [&str; 2] = ["#0072b2", "#d55e00"];
const PROGRAM_COLOUR: &str = "#999";

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn page(report: &Report) -> String {
    let title = escaped(&report.title);
    let mut page = format!("<!doctype html>\n<meta charset=utf-8>\n<title>{title}</title>\n<style>{STYLE}</style>\n");
    page += &format!("<h1>{title}</h1>\n<ul>\n");
    page.extend(report.provenance.iter().map(|line| format!("<li>{}</li>\n", escaped(line))));
    page += "</ul>\n";
    for table in &report.tables {
        page += &format!("<h2>{}</h2>\n{}<table>\n", escaped(&table.caption()), plot(table));
        for (cells, tag) in table.grid().iter().zip(std::iter::once("th").chain(std::iter::repeat("td"))) {
            page += "<tr>";
            for (index, cell) in cells.iter().enumerate() {
                let class = if index + table.means >= cells.len() { " class=mean" } else { "" };
                page += &format!("<{tag}{class}>{}</{tag}>", escaped(cell));
            }
            page += "</tr>\n";
        }
        page += "</table>\n";
    }
    page
}

/// A row for each setting on a logarithmic axis: a grey dot for each program, and a coloured one for each mean.
fn plot(table: &Table) -> String {
    let estimates = table.rows.iter().flat_map(|row| &row.cells).filter_map(|cell| cell.estimate);
    let reach = estimates.map(|it| it.ratio.ln().abs()).filter(|it| it.is_finite()).fold(0.05, f64::max) * 1.1;
    let x = |ratio: f64| LABELS + PLOT / 2.0 * (1.0 + (ratio.ln() / reach).clamp(-1.0, 1.0));
    let bottom = (table.rows.len() + 1) * ROW;
    let (width, height) = (LABELS + PLOT + 40.0, bottom + ROW);
    let mut svg = format!("<svg width='{width}' height='{height}' viewBox='0 0 {width} {height}'>\n");
    for tick in [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share: f64| (share * reach).exp()) {
        let (at, colour) = (x(tick), if tick == 1.0 { "#222" } else { "#ddd" });
        svg += &format!("<path d='M{at:.1} {ROW}V{bottom}' stroke='{colour}'/>");
        svg += &format!("<text x='{at:.1}' y='{}' text-anchor='middle'>{tick:.2}</text>\n", bottom + 16);
    }
    let programs = table.columns.len() - table.means;
    let means = table.columns[programs..].iter().map(String::as_str).zip(MEAN_COLOURS);
    for (index, (name, colour)) in means.chain([("one program", PROGRAM_COLOUR)]).enumerate() {
        svg += &format!("<text x='{}' y='14' fill='{colour}'>● {name}</text>\n", LABELS + 130.0 * index as f64);
    }
    for (row, y) in table.rows.iter().zip((ROW * 3 / 2..).step_by(ROW)) {
        svg +=
            &format!("<text x='{}' y='{}' text-anchor='end'>{}</text>\n", LABELS - 10.0, y + 4, escaped(&row.setting));
        for (index, (name, cell)) in table.columns.iter().zip(&row.cells).enumerate() {
            let Some(estimate) = cell.estimate else { continue };
            // Means are set apart, so that equal ones do not hide each other.
            let (colour, radius, y) = match index.checked_sub(programs) {
                Some(mean) => (MEAN_COLOURS[mean], 4, y + 8 * mean - 4 * (table.means - 1)),
                None => (PROGRAM_COLOUR, 2, y),
            };
            if let Some((low, high)) = estimate.interval.filter(|_| index >= programs) {
                svg += &format!("<path d='M{:.1} {y}H{:.1}' stroke='{colour}' stroke-width='2'/>", x(low), x(high));
            }
            let tip = format!("<title>{}: {}</title>", escaped(name), cell.text());
            svg += &format!(
                "<circle cx='{:.1}' cy='{y}' r='{radius}' fill='{colour}'>{tip}</circle>\n",
                x(estimate.ratio)
            );
        }
    }
    svg + "</svg>\n"
}
