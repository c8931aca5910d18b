//! What the move numbers settle: the order of columns, and which moves in prose have no place.

use checkers_rules::excerpt;

use super::prose::Lean;
use super::record::{Content, Item, Placed, Record, line};
use crate::Cause;

/// A move outside any bracket, by its place in the items.
type Entry = (usize, Placed);

fn entries(items: &[Item]) -> Vec<Entry> {
    let mut next = 0;
    let entry = |(item, inside): (&Item, &[Item])| {
        let index = next;
        next += 1 + inside.len();
        item.placed().map(|&placed| (index, placed))
    };
    line(items).filter_map(entry).collect()
}

pub fn apply(record: &mut Record) {
    if is_plain(&record.items) {
        return;
    }
    sort_columns(record);
    let mut moves = entries(&record.items);
    settle_numbered_runs(&mut moves);
    settle_by_count(&mut moves);
    for &(index, placed) in &moves {
        record.items[index].content = Content::Move(placed);
    }
    check_order(record, &moves);
}

/// Whether no move has prose beside it, and the numbers count the moves.
fn is_plain(items: &[Item]) -> bool {
    let mut due = 2;
    line(items).filter_map(|(item, _)| item.placed()).all(|placed| {
        due += 1;
        placed.lean.is_none() && placed.ply.is_none_or(|ply| ply + 1 == due)
    })
}

/// Columns show by numbers that rise along each line, and by one from each line to the next.
fn sort_columns(record: &mut Record) {
    let numbered = |&(index, placed): &Entry| Some((placed.ply?, index, placed.starts_line));
    let moves = entries(&record.items);
    let mut cells: Vec<_> =
        moves.iter().filter(|(_, m)| m.is_firm()).filter_map(numbered).collect();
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
    record.items = sorted;
}

fn set_lean(moves: &mut [Entry], first: usize, lean: Lean) {
    let length = moves[first].1.run as usize;
    moves[first..].iter_mut().take(length).for_each(|(_, placed)| placed.lean = Some(lean));
}

/// Numbered moves in prose are the game's if their number is due and is not given again.
fn settle_numbered_runs(moves: &mut [Entry]) {
    let mut next_numbers = vec![None; moves.len() + 1];
    for (at, (_, placed)) in moves.iter().enumerate().rev() {
        next_numbers[at] = placed.ply.filter(|_| placed.is_firm()).or(next_numbers[at + 1]);
    }
    let mut last = None;
    for at in 0..moves.len() {
        let placed = moves[at].1;
        if let Some(ply) = placed.ply.filter(|_| placed.run > 0) {
            let next = next_numbers[moves.len().min(at + placed.run as usize)];
            let is_repeated = next.is_some_and(|next| next <= ply);
            let is_due = last.is_none_or(|last| ply > last && ply <= last + 2);
            match placed.lean {
                Some(Lean::Played) if next != Some(ply) || ply % 2 == 0 && placed.run == 1 => {}
                _ if is_repeated || !is_due => set_lean(moves, at, Lean::Mentioned),
                Some(Lean::Unknown) => set_lean(moves, at, Lean::Played),
                _ if next.is_some() => set_lean(moves, at, Lean::Played),
                _ => {}
            }
        }
        last = placed.ply.filter(|_| moves[at].1.is_firm()).or(last);
    }
}

/// Between two numbers there is room for so many moves, and a run that does not fit is prose.
fn settle_by_count(moves: &mut [Entry]) {
    let number = |&(_, placed): &Entry| placed.ply.filter(|_| placed.is_firm());
    let starts: Vec<usize> = (0..moves.len()).filter(|&at| number(&moves[at]).is_some()).collect();
    if starts.is_empty() {
        return;
    }
    let ends = starts.iter().copied().chain([moves.len()]);
    for (start, end) in [0].into_iter().chain(starts.iter().copied()).zip(ends) {
        let from = number(&moves[start]).unwrap_or(2);
        let to = moves.get(end).and_then(number);
        let room = to.unwrap_or((from | 1) + 1).saturating_sub(from) as usize;
        // The moves of a run that starts with a number have been settled.
        let mut runs = Vec::new();
        let (mut at, mut taken) = (start, 0);
        while at < end {
            let placed = moves[at].1;
            let length = (placed.run as usize).clamp(1, end - at);
            match placed.run > 0 && placed.ply.is_none() {
                true => runs.push((at, length)),
                false if placed.is_firm() => taken += length,
                false => {}
            }
            at += length;
        }
        let Some(room) = room.checked_sub(taken) else { continue };
        for (first, length) in runs {
            let placed = moves[first].1;
            let reaches_number = first + placed.run as usize > end;
            if reaches_number && length > room {
                // Only the moves before the number are in excess.
                moves[first].1.run = length as u32;
            }
            match placed.lean {
                _ if length <= room => {}
                Some(Lean::Played) if to.is_none() && starts.len() == 1 => {}
                Some(Lean::Played) if to.is_none() => set_lean(moves, first, Lean::Unknown),
                _ => set_lean(moves, first, Lean::Mentioned),
            }
        }
    }
}

/// Numbers that skip or go back may be a slip of the pen, or moves lost or given twice.
fn check_order(record: &mut Record, moves: &[Entry]) {
    let (mut last, mut since) = (None, 0);
    for &(index, placed) in moves.iter().filter(|(_, placed)| placed.is_firm()) {
        if let Some(ply) = placed.ply {
            let before = last.replace(ply).unwrap_or(ply.saturating_sub(since));
            let Item { offset, text, .. } = record.items[index];
            if ply < before && placed.starts_cell {
                record.flaw.get_or_insert((offset, Cause::DoubtfulOrder(excerpt(text))));
            } else if ply.abs_diff(before + since) > 1 {
                let (before, number) = (before / 2, ply / 2);
                record.warnings.push(format!(
                    "The moves between numbers {before} and {number} do not add up."
                ));
                return;
            }
            since = 0;
        }
        since += 1;
    }
}

/// A table of unnumbered moves read down its columns, with one move to a cell and with two.
pub fn down_columns<'a>(items: &[Item<'a>]) -> Vec<Vec<Item<'a>>> {
    let is_bare = |item: &Item| match item.content {
        Content::Move(placed) => placed.ply.is_none() && placed.is_firm(),
        content => matches!(content, Content::Comment | Content::Annotation(_)),
    };
    let starts_cell = |item: &Item| item.placed().is_some_and(|placed| placed.starts_cell);
    if !items.iter().all(is_bare) || !items.iter().any(starts_cell) {
        return Vec::new();
    }
    let (head, table) = items.split_at(items.iter().take_while(|i| i.placed().is_none()).count());
    // Each move with the notes on it.
    let moves: Vec<&[Item]> = table.chunk_by(|_, next| next.placed().is_none()).collect();
    let starts_line = |mv: &[Item]| mv[0].placed().is_some_and(|placed| placed.starts_line);
    let rows: Vec<_> = moves.chunk_by(|_, next| !starts_line(next)).collect();
    let width = rows[0].len();
    let is_table = rows.len() > 1 && rows.is_sorted_by(|above, below| above.len() >= below.len());
    let read_down = |cell: usize| {
        let column = |first| rows.iter().flat_map(move |row| row.iter().skip(first).take(cell));
        let moves = (0..width).step_by(cell).flat_map(column).flat_map(|mv| mv.iter());
        head.iter().chain(moves).copied().collect()
    };
    [1, 2]
        .into_iter()
        .filter(|&cell| is_table && cell < width && width <= 20)
        .map(read_down)
        .collect()
}

/// The number of the move at an offset, as the text counts.
pub fn move_number(items: &[Item], offset: usize) -> Option<u32> {
    ply_of(items, offset, 2).map(|ply| ply / 2)
}

fn ply_of(items: &[Item], offset: usize, mut due: u32) -> Option<u32> {
    for (item, inside) in line(items) {
        let ply = item.placed().and_then(|placed| placed.ply).unwrap_or(due);
        match item.content {
            Content::Move(_) | Content::Spoilt if item.offset == offset => return Some(ply),
            Content::Move(placed) if placed.is_firm() => due = ply + 1,
            Content::Variation { .. } if inside.iter().any(|item| item.offset == offset) => {
                return ply_of(inside, offset, due.saturating_sub(1).max(2));
            }
            _ => {}
        }
    }
    None
}
