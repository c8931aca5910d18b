//! Who meets whom in each round, and with which colour.

use crate::pairings::Seats;

pub struct Round {
    pub pairings: Vec<Seats>,
    /// Who sits it out, when their number is odd.
    pub bye: Option<usize>,
}

/// Stored results name these pairings, so they never change.
///
/// An odd number sit in a circle. Each round one is the pivot, and the rest meet whoever is as far
/// from the pivot on its other side. That has everyone alternate colours throughout. With an even
/// number the last plays the pivot, so that nobody has a colour twice running more than once.
pub fn rounds(players: usize) -> Vec<Round> {
    let circle = if players.is_multiple_of(2) { players.saturating_sub(1) } else { players };
    let seated = |red, white, swaps: bool| match swaps {
        true => Seats { red: white, white: red },
        false => Seats { red, white },
    };
    let round = |pivot: usize| {
        let across = (1..=circle / 2).map(|far: usize| {
            seated((pivot + far) % circle, (pivot + circle - far) % circle, far.is_multiple_of(2))
        });
        let last = (circle < players).then(|| seated(circle, pivot, pivot.is_multiple_of(2)));
        let bye = last.is_none().then_some(pivot);
        Round { pairings: last.into_iter().chain(across).collect(), bye }
    };
    (0..circle).map(round).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everyone_meets_everyone_once_and_colours_alternate_as_far_as_they_can() {
        for players in 3..=30 {
            let (rounds, is_odd) = (rounds(players), players % 2 == 1);
            for player in 0..players {
                let (mut met, mut is_red) = (vec![player], Vec::new());
                for Round { pairings, bye } in &rounds {
                    let own: Vec<_> =
                        pairings.iter().filter(|it| [it.red, it.white].contains(&player)).collect();
                    assert_eq!(own.len(), usize::from(*bye != Some(player)));
                    met.extend(own.iter().map(|it| it.red + it.white - player));
                    is_red.extend(own.iter().map(|it| it.red == player));
                }
                met.sort();
                assert_eq!(met, Vec::from_iter(0..players));
                let repeats = is_red.windows(2).filter(|it| it[0] == it[1]).count();
                let reds = is_red.iter().filter(|&&it| it).count();
                assert!(repeats <= usize::from(!is_odd), "{player} of {players}");
                assert_eq!((2 * reds).abs_diff(is_red.len()), usize::from(!is_odd));
            }
        }
    }

    #[test]
    fn the_pairings_never_change() {
        let written = |players| {
            let pairings = rounds(players).into_iter().flat_map(|round| round.pairings);
            pairings.map(|it| format!("{}{}", it.red, it.white)).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(written(4), "03 12 31 20 23 01");
        assert_eq!(written(5), "14 32 20 43 31 04 42 10 03 21");
    }
}
