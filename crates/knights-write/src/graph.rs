//! The attack graph, for other programs. Each format is written as it is made, in constant memory.

use std::io;

use knights::{AttackGraph, Board, Error};

use crate::{sink::Sink, style::square_name};

/// The most vertices in graph6. It takes a bit for every pair of vertices, so this limit is 833 MB.
const MAX_GRAPH6_VERTICES: usize = 100_000;

/// The vertices between two reports of progress.
const REPORT_EVERY: usize = 256;

/// A way to write a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphFormat {
    /// The names of an edge's two squares on each line, and a line of its own for each square without an edge.
    Names,
    /// `p edge VERTICES EDGES`, then `e U V` for each edge. Vertices count from 1.
    Dimacs,
    /// Brendan McKay's format: the upper triangle of the adjacency matrix, on one line.
    Graph6,
}

/// Writes the graph, which must be one on this board.
pub fn write<E>(graph: &AttackGraph, board: &Board, format: GraphFormat, sink: &impl Sink) -> Result<(), E>
where
    E: From<Error> + From<io::Error>,
{
    match format {
        GraphFormat::Names => {
            let name = |vertex| square_name(board, &graph.square(vertex));
            for_each_vertex(graph, sink, |vertex, neighbours| {
                if neighbours.is_empty() {
                    return sink.print(&(name(vertex) + "\n"));
                }
                write_edges(vertex, neighbours, "", name, sink)
            })?;
        }
        GraphFormat::Dimacs => {
            sink.print(&format!("p edge {} {}\n", graph.vertices(), count_edges(graph, sink)?))?;
            let number = |vertex: usize| itoa::Buffer::new().format(vertex + 1).to_owned();
            for_each_vertex(graph, sink, |vertex, neighbours| write_edges(vertex, neighbours, "e ", number, sink))?;
        }
        GraphFormat::Graph6 if graph.vertices() > MAX_GRAPH6_VERTICES => {
            return Err(Error::invalid(format!(
                "graph6 takes a bit for every pair of squares, so it is limited to {MAX_GRAPH6_VERTICES} free \
                 squares, but this board has {}; use the format dimacs",
                graph.vertices()
            ))
            .into());
        }
        GraphFormat::Graph6 => write_graph6(graph, sink)?,
    }
    Ok(sink.end_line()?)
}

/// Calls `visit` with each vertex and its neighbours, in order, and reports the progress.
fn for_each_vertex(
    graph: &AttackGraph,
    sink: &impl Sink,
    mut visit: impl FnMut(usize, &[usize]) -> io::Result<()>,
) -> io::Result<()> {
    for vertex in 0..graph.vertices() {
        if vertex % REPORT_EVERY == 0 {
            sink.progress(vertex as f64 / graph.vertices() as f64)?;
        }
        visit(vertex, &graph.neighbours(vertex))?;
    }
    Ok(())
}

fn count_edges(graph: &AttackGraph, sink: &impl Sink) -> io::Result<u64> {
    let mut ends = 0;
    for_each_vertex(graph, sink, |_, neighbours| {
        ends += neighbours.len() as u64;
        Ok(())
    })?;
    Ok(ends / 2)
}

/// A line for each edge to a later vertex: the prefix, and the names of its two ends.
fn write_edges(
    vertex: usize,
    neighbours: &[usize],
    prefix: &str,
    name: impl Fn(usize) -> String,
    sink: &impl Sink,
) -> io::Result<()> {
    let start = format!("{prefix}{} ", name(vertex));
    sink.append(|text| {
        for &neighbour in neighbours.iter().filter(|&&neighbour| neighbour > vertex) {
            text.extend_from_slice(start.as_bytes());
            text.extend_from_slice(name(neighbour).as_bytes());
            text.push(b'\n');
        }
    })
}

/// graph6 packs six bits into a character, highest first, and adds this to make it printable.
const NO_BITS: u8 = 63;
const BITS: u64 = 6;

/// The number of vertices, then a bit for each pair (i, j) with i < j, ordered by j and then by i.
fn write_graph6(graph: &AttackGraph, sink: &impl Sink) -> io::Result<()> {
    let pairs_before = |vertex: usize| vertex as u64 * vertex.saturating_sub(1) as u64 / 2;
    sink.append(|text| write_graph6_size(graph.vertices() as u64, text))?;
    // The characters from number `written` on. The last of them may still get bits of the next vertex.
    let mut waiting: Vec<u8> = Vec::new();
    let mut written = 0;
    for_each_vertex(graph, sink, |vertex, neighbours| {
        let end = pairs_before(vertex + 1);
        waiting.resize((end.div_ceil(BITS) - written) as usize, NO_BITS);
        for &neighbour in neighbours.iter().take_while(|&&neighbour| neighbour < vertex) {
            let bit = pairs_before(vertex) + neighbour as u64;
            waiting[(bit / BITS - written) as usize] += 1 << (BITS - 1 - bit % BITS);
        }
        let complete = (end / BITS - written) as usize;
        written = end / BITS;
        sink.append(|text| text.extend(waiting.drain(..complete)))
    })?;
    waiting.push(b'\n');
    sink.append(|text| text.extend(waiting))
}

/// One character up to 62 vertices, and otherwise `~` and three, which hold up to 258,047.
fn write_graph6_size(vertices: u64, text: &mut Vec<u8>) {
    const MOST_IN_ONE_CHARACTER: u64 = 62;
    let character = |place: u64| NO_BITS + ((vertices >> (BITS * place)) % (1 << BITS)) as u8;
    if vertices <= MOST_IN_ONE_CHARACTER {
        text.push(character(0));
    } else {
        text.extend([b'~', character(2), character(1), character(0)]);
    }
}
