//! Draws the flow graph: functions on the left, and the unknown calls that they reach on the right.

use super::place_name;
use hsc_il::Place;
use hsc_pipeline::Remark;

/// Sizes in the picture, in pixels. The font is monospaced.
const ROW: usize = 52;
const BOX_HEIGHT: usize = 40;
const CHARACTER_WIDTH: usize = 8;
const MARGIN: usize = 10;
const GAP: usize = 160;

struct Vertex {
    lines: [String; 2],
    colour: &'static str,
}

#[derive(Default)]
pub struct Graph {
    functions: Vec<Vertex>,
    calls: Vec<Vertex>,
    /// From a function to a call.
    edges: Vec<(usize, usize)>,
}

impl Graph {
    pub fn of(remarks: &[Remark]) -> Graph {
        let mut graph = Graph::default();
        let mut calls = rustc_hash::FxHashMap::<Place, usize>::default();
        for (function, remark) in remarks.iter().filter(|remark| !remark.sinks.is_empty()).enumerate() {
            let title = format!("{} {}", place_name(remark.place), remark.name);
            let colour = if remark.cause.is_some() { "mistyrose" } else { "honeydew" };
            graph.functions.push(Vertex { lines: [title, remark.representation.clone()], colour });
            for &sink in &remark.sinks {
                let call = *calls.entry(sink).or_insert_with(|| {
                    graph.calls.push(Vertex { lines: [place_name(sink), "call".into()], colour: "aliceblue" });
                    graph.calls.len() - 1
                });
                graph.edges.push((function, call));
            }
        }
        graph
    }

    pub fn dot(&self) -> String {
        let mut text = String::from("digraph flow {\n  rankdir=LR;\n  node [shape=box, style=filled];\n");
        for (prefix, vertices) in [("f", &self.functions), ("c", &self.calls)] {
            for (index, Vertex { lines, colour }) in vertices.iter().enumerate() {
                let label = lines.each_ref().map(|line| line.replace('\\', "\\\\").replace('"', "\\\"")).join("\\n");
                text += &format!("  {prefix}{index} [label=\"{label}\", fillcolor={colour}];\n");
            }
        }
        text.extend(self.edges.iter().map(|(function, call)| format!("  f{function} -> c{call};\n")));
        text + "}\n"
    }

    pub fn svg(&self) -> String {
        let (start, end) = (MARGIN + width(&self.functions), MARGIN + width(&self.functions) + GAP);
        let size = (end + width(&self.calls) + MARGIN, self.functions.len().max(self.calls.len()) * ROW + MARGIN);
        let mut text = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' font-family='monospace' font-size='13'>\n",
            size.0, size.1
        );
        text += "<rect width='100%' height='100%' fill='white'/>\n";
        for &(function, call) in &self.edges {
            let ([from, to], bend) = ([function, call].map(|row| MARGIN + row * ROW + BOX_HEIGHT / 2), start + GAP / 2);
            text += &format!(
                "<path d='M{start} {from} C{bend} {from} {bend} {to} {end} {to}' fill='none' stroke='gray'/>\n"
            );
        }
        text + &column(&self.functions, MARGIN) + &column(&self.calls, end) + "</svg>\n"
    }
}

fn width(vertices: &[Vertex]) -> usize {
    let longest = vertices.iter().flat_map(|vertex| &vertex.lines).map(|line| line.chars().count()).max();
    (longest.unwrap_or(0) + 2) * CHARACTER_WIDTH
}

fn column(vertices: &[Vertex], x: usize) -> String {
    let (mut text, width) = (String::new(), width(vertices));
    for (Vertex { lines, colour }, y) in vertices.iter().zip((MARGIN..).step_by(ROW)) {
        text +=
            &format!("<rect x='{x}' y='{y}' width='{width}' height='{BOX_HEIGHT}' fill='{colour}' stroke='gray'/>\n");
        for (line, baseline) in lines.iter().zip([y + 16, y + 33]) {
            let escaped =
                line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(char::is_control, " ");
            text += &format!("<text x='{}' y='{baseline}'>{escaped}</text>\n", x + CHARACTER_WIDTH);
        }
    }
    text
}
