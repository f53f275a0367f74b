//! Cuts a sequence into pieces at places that its content chooses.
//!
//! A piece starts at each item whose hash is the greatest within some distance (Bjørner, Blass and Gurevich,
//! "Content-dependent chunking for differential compression, the local maximum approach", 2010). So no piece is
//! shorter than that distance, most are about twice as long, and a change moves only the cuts that are near it.

use super::Fingerprint;

/// Takes the size and fingerprint of each item. Returns the positions at which a piece other than the first starts.
pub fn cuts(items: impl Iterator<Item = (usize, Fingerprint)>, distance: usize) -> Vec<usize> {
    struct Place {
        position: usize,
        offset: usize,
        rank: Fingerprint,
    }
    let (mut places, mut total) = (Vec::new(), 0);
    for (position, (size, print)) in items.enumerate() {
        places.push(Place { position, offset: total, rank: print });
        total += size;
    }
    places.retain(|place| place.offset >= distance && place.offset + distance <= total);
    let is_greatest = |&(index, place): &(usize, &Place)| {
        let is_near = |other: &&Place| other.offset.abs_diff(place.offset) < distance;
        let (before, after) = (places[..index].iter().rev(), places[index + 1..].iter());
        before.take_while(is_near).chain(after.take_while(is_near)).all(|other| other.rank < place.rank)
    };
    places.iter().enumerate().filter(is_greatest).map(|(_, place)| place.position).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_insertion_moves_only_the_cuts_near_it() {
        let starts = |items: Vec<u32>| -> Vec<u32> {
            cuts(items.iter().map(|item| (10, Fingerprint::of(item))), 200).into_iter().map(|at| items[at]).collect()
        };
        let (before, after) =
            (starts((0..2000).collect()), starts((0..99).chain(5000..5007).chain(99..2000).collect()));
        assert!((35..65).contains(&before.len()) && before.windows(2).all(|pair| pair[1] - pair[0] >= 20));
        assert!(before.iter().all(|start| start.abs_diff(99) <= 20 || after.contains(start)));
    }
}
