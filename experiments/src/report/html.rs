//! A report as one page that needs no other file, with a plot of each table.

use super::{Report, Table};

const STYLE: &str = "body { font: 15px system-ui, sans-serif; margin: 2em; color: #222 }
table { border-collapse: collapse; margin: 1em 0 2em }
th, td { padding: 0.2em 0.8em; text-align: right; border-bottom: 1px solid #ddd; white-space: nowrap }
th:first-child, td:first-child { text-align: left }
svg { font-size: 13px; display: block }";

/// Sizes in the plot, in pixels.
const LABELS: f64 = 220.0;
const PLOT: f64 = 560.0;
const ROW: usize = 24;

const MEAN_COLOURS: [&str; 2] = ["#0072b2", "#d55e00"];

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
            let cells: String = cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escaped(cell))).collect();
            page += &format!("<tr>{cells}</tr>\n");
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
    let mut svg = format!("<svg width='{}' height='{}'>\n", LABELS + PLOT + 40.0, bottom + ROW);
    for tick in [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share: f64| (share * reach).exp()) {
        let (at, colour) = (x(tick), if tick == 1.0 { "#222" } else { "#ddd" });
        svg += &format!("<path d='M{at:.1} {ROW}V{bottom}' stroke='{colour}'/>");
        svg += &format!("<text x='{at:.1}' y='{}' text-anchor='middle'>{tick:.2}</text>\n", bottom + 16);
    }
    let programs = table.columns.len() - table.means;
    for (index, (name, colour)) in table.columns[programs..].iter().zip(MEAN_COLOURS).enumerate() {
        svg += &format!("<text x='{}' y='14' fill='{colour}'>● {name}</text>\n", LABELS + 130.0 * index as f64);
    }
    for (row, y) in table.rows.iter().zip((ROW * 3 / 2..).step_by(ROW)) {
        svg +=
            &format!("<text x='{}' y='{}' text-anchor='end'>{}</text>\n", LABELS - 10.0, y + 4, escaped(&row.setting));
        for (index, (name, cell)) in table.columns.iter().zip(&row.cells).enumerate() {
            let Some(estimate) = cell.estimate else { continue };
            let (colour, radius) = index.checked_sub(programs).map_or(("#aaa", 3), |mean| (MEAN_COLOURS[mean], 5));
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
