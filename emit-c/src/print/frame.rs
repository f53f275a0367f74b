//! Tracks, along one path through a function, which live words are in C variables and which on the shadow stack.
//!
//! A word is saved only when something is about to collect, and stays in its slot until it dies. It is loaded again
//! only when it is next used. At a collection the frame has no stale slot, so nothing dead is kept alive.

use crate::plan::Set;
use hsc_il::Var;
use std::collections::BTreeMap;

/// Past this many, words wait in the frame rather than being saved and restored by every slow path.
const MOST_LOOSE_WORDS: usize = 5;
/// Past this many, the frame is compacted rather than having its holes cleared by every slow path.
const MOST_HOLES: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Root {
    Var(Var),
    Constants(Set),
    /// Fills a hole.
    Nothing,
}

pub enum Move {
    Store(usize, Root),
    Load(Var, usize),
}

#[derive(Clone, Copy)]
struct Home {
    slot: Option<usize>,
    /// Whether the C variable is up to date.
    is_loaded: bool,
    last_use: usize,
}

#[derive(Clone, Default)]
pub struct Frame {
    homes: BTreeMap<Var, Home>,
    /// The set of constants that a slot is known to hold.
    constants: Option<(usize, Set)>,
    clock: usize,
}

/// The moves around a call that collects but is seldom made. Afterwards, all is as if it had not been.
pub struct SlowPath {
    /// Made whether or not the call is.
    pub beforehand: Vec<Move>,
    pub saves: Vec<Move>,
    pub size: usize,
    pub restores: Vec<Move>,
}

impl Frame {
    pub fn define(&mut self, var: Var) {
        self.clock += 1;
        self.homes.insert(var, Home { slot: None, is_loaded: true, last_use: self.clock });
    }

    pub fn forget(&mut self, vars: &[Var]) {
        for var in vars {
            self.homes.remove(var);
        }
    }

    pub fn retain(&mut self, is_live: impl Fn(Var) -> bool) {
        self.homes.retain(|&var, _| is_live(var));
    }

    /// Makes a variable usable.
    pub fn load(&mut self, var: Var) -> Option<Move> {
        let home = self.homes.get_mut(&var)?;
        self.clock += 1;
        home.last_use = self.clock;
        let was_loaded = std::mem::replace(&mut home.is_loaded, true);
        home.slot.filter(|_| !was_loaded).map(|slot| Move::Load(var, slot))
    }

    fn vars_where(&self, test: impl Fn(&Home) -> bool) -> Vec<Var> {
        self.homes.iter().filter(|(_, home)| test(home)).map(|(&var, _)| var).collect()
    }

    /// The slots that hold no live word, in order and without end.
    fn free_slots(&self) -> impl Iterator<Item = usize> + use<> {
        let mut is_taken = vec![false; self.extent()];
        self.homes.values().filter_map(|home| home.slot).for_each(|slot| is_taken[slot] = true);
        (0..).filter(move |&slot| is_taken.get(slot) != Some(&true))
    }

    fn extent(&self) -> usize {
        self.homes.values().filter_map(|home| home.slot).max().map_or(0, |slot| slot + 1)
    }

    /// Puts these variables in the lowest slots that no other needs.
    fn store(&mut self, vars: &[Var]) -> Vec<Move> {
        let mut moves: Vec<Move> = vars.iter().filter_map(|&var| self.load(var)).collect();
        for var in vars {
            self.homes.entry(*var).and_modify(|home| home.slot = None);
        }
        for (&var, slot) in vars.iter().zip(self.free_slots()) {
            self.homes.entry(var).and_modify(|home| home.slot = Some(slot));
            self.constants.take_if(|(held, _)| *held == slot);
            moves.push(Move::Store(slot, Root::Var(var)));
        }
        moves
    }

    /// Leaves each word in one place only, its slot if it has one.
    fn prefer_slots(&mut self) {
        self.homes.values_mut().for_each(|home| home.is_loaded = home.slot.is_none());
    }

    /// Saves every live word for a call that may collect. Returns the size of the frame too.
    pub fn save_all(&mut self, constants: Set) -> (Vec<Move>, usize) {
        let size = self.homes.len() + usize::from(constants != Set::EMPTY);
        let mut moves = self.store(&self.vars_where(|home| home.slot.is_none_or(|slot| slot >= size)));
        let keeper = self.free_slots().next().filter(|_| constants != Set::EMPTY).map(|slot| (slot, constants));
        if std::mem::replace(&mut self.constants, keeper) != keeper {
            moves.extend(keeper.map(|(slot, set)| Move::Store(slot, Root::Constants(set))));
        }
        self.prefer_slots();
        (moves, size)
    }

    pub fn slow_path(&mut self, constants: Set) -> SlowPath {
        let mut loose = self.vars_where(|home| home.slot.is_none());
        loose.sort_by_key(|var| std::cmp::Reverse(self.homes[var].last_use));
        let mut settling = loose.split_off(loose.len().min(MOST_LOOSE_WORDS));
        if self.extent() > self.homes.len() + MOST_HOLES {
            settling.extend(self.vars_where(|home| home.slot >= Some(self.homes.len())));
        }
        let beforehand = self.store(&settling);
        self.prefer_slots();
        self.constants = None;

        let keeper = (constants != Set::EMPTY).then_some(Root::Constants(constants));
        let roots = loose.iter().map(|&var| Root::Var(var)).chain(keeper).chain(std::iter::repeat(Root::Nothing));
        let size = self.extent().max(self.homes.len() + usize::from(keeper.is_some()));
        let free = || self.free_slots().take_while(|&slot| slot < size);
        let saves = free().zip(roots).map(|(slot, root)| Move::Store(slot, root)).collect();
        let restores = free().zip(loose).map(|(slot, var)| Move::Load(var, slot)).collect();
        SlowPath { beforehand, saves, size, restores }
    }

    /// The arrangement that a join point will expect, chosen at the first jump to it.
    pub fn for_join(&self, kind: JoinKind) -> Frame {
        let mut frame = self.clone();
        match kind {
            JoinKind::LoopWithCalls => drop(frame.save_all(Set::EMPTY)),
            JoinKind::Loop if frame.homes.len() <= MOST_LOOSE_WORDS => {
                frame.homes.values_mut().for_each(|home| home.slot = None);
            }
            JoinKind::Loop | JoinKind::Merge => {}
        }
        frame.prefer_slots();
        frame.constants = None;
        frame
    }

    /// The moves that put every word where another frame has it.
    pub fn conform(mut self, target: &Frame) -> Vec<Move> {
        let is_in_place = |var, home: &Home| home.slot.is_some() && self.homes[var].slot == home.slot;
        let moving: Vec<_> = target.homes.iter().filter(|(var, home)| !is_in_place(*var, home)).collect();
        let loads: Vec<Move> = moving.iter().filter_map(|(var, _)| self.load(**var)).collect();
        let stores = moving.iter().filter_map(|(var, home)| Some(Move::Store(home.slot?, Root::Var(**var))));
        loads.into_iter().chain(stores).collect()
    }
}

#[derive(Clone, Copy)]
pub enum JoinKind {
    Merge,
    Loop,
    /// What such a loop does not change is best saved once, before it starts.
    LoopWithCalls,
}
