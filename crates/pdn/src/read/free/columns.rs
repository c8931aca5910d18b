//! The orders in which a table of moves can be read.

use crate::read::record::{Content, Item, Record, line};

/// Numbered columns show by numbers that rise along each line, and by one from line to line.
pub fn sort_by_number(record: &mut Record) {
    let (mut cells, mut index) = (Vec::new(), 0);
    for (item, inside) in line(&record.items) {
        let firm = item.placed().filter(|_| item.is_firm());
        cells.extend(firm.and_then(|placed| Some((placed.ply?, index, placed.starts_line))));
        index += 1 + inside.len();
    }
    let rows: Vec<_> = cells.chunk_by(|_, &(_, _, starts_line)| !starts_line).collect();
    let is_table = rows.iter().all(|row| row.is_sorted())
        && rows.windows(2).all(|pair| pair[1][0].0 == pair[0][0].0 + 2);
    if cells.is_sorted() || !is_table {
        return;
    }
    let starts: Vec<usize> = cells.iter().map(|&(_, index, _)| index).collect();
    cells.sort_unstable();
    let mut sorted = record.items[..starts[0]].to_vec();
    for (_, start, _) in cells {
        let end = starts.get(starts.partition_point(|&other| other <= start));
        sorted.extend(&record.items[start..end.copied().unwrap_or(record.items.len())]);
    }
    (record.items, record.is_guessed) = (sorted, true);
}

/// A table of unnumbered moves read down its columns, with one move to a cell and with two.
pub fn read_down<'a>(items: &[Item<'a>]) -> Vec<Vec<Item<'a>>> {
    let is_bare = |item: &Item| match item.content {
        Content::Move(placed) => placed.ply.is_none() && item.is_firm(),
        content => !matches!(content, Content::Setup | Content::Variation { .. }),
    };
    if !items.iter().all(is_bare) {
        return Vec::new();
    }
    let is_cell = |item: &Item| matches!(item.content, Content::Move(_) | Content::Spoilt);
    let (head, table) = items.split_at(items.iter().take_while(|item| !is_cell(item)).count());
    // Each move with the notes on it.
    let moves: Vec<&[Item]> = table.chunk_by(|_, next| !is_cell(next)).collect();
    let starts_line = |mv: &[Item]| mv[0].placed().is_some_and(|placed| placed.starts_line);
    let rows: Vec<_> = moves.chunk_by(|_, next| !starts_line(next)).collect();
    let width = rows.first().map_or(0, |row| row.len());
    let is_table = rows.len() > 1 && rows.is_sorted_by(|above, below| above.len() >= below.len());
    let down = |cell: usize| {
        let column = |first| rows.iter().flat_map(move |row| row.iter().skip(first).take(cell));
        let moves = (0..width).step_by(cell).flat_map(column).flat_map(|mv| mv.iter());
        head.iter().chain(moves).copied().collect()
    };
    [1, 2].into_iter().filter(|&cell| is_table && cell < width && width <= 20).map(down).collect()
}
