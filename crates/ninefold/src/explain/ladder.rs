//! The ladder: which techniques are tried, and in what order.
//!
//! A step is the first finding of the first rung that has one. To add a technique, name it in
//! `technique.rs`, write its finder under `techniques`, and give it a rung here.

use super::agenda::Agenda;
use super::board::Board;
use super::filters::Filters;
use super::finding::Finding;
use super::level::Effort;
use super::techniques::*;
use super::{Technique, Technique::*, Techniques};
use crate::{Budget, GaveUp};

/// A finder, and the techniques that it can come back with.
type Rung = (&'static [Technique], fn(&Board, &mut Scope) -> Option<Finding>);

/// Sudoku Explainer's order, with the rungs for other rules set in by their level.
const FOR_RATINGS: &[Rung] = &[
    (&[FullHouse], singles::full_house),
    (&[LastInSum], sums::placing::last_cell),
    (&[HiddenSingle], singles::hidden),
    (&[CrossingRuns], sums::placing::crossing),
    (&[OnlyDigitSet], sums::narrowing::only_set),
    (&[RequiredDigit], sums::placing::hidden),
    (&[DirectPointing, DirectClaiming], locked::direct),
    (&[DirectHiddenPair], sets::direct::<2>),
    (&[NakedSingle], singles::naked),
    (&[DigitSets], sums::narrowing::sets),
    (&[SumBounds], sums::narrowing::bounds),
    (&[RuleExclusion], one_rule::find),
    (&[DirectHiddenTriple], sets::direct::<3>),
    (&[Pointing, Claiming], locked::in_overlap),
    (&[CommonPeer], locked::common_peer),
    (&[LockedInSum], sums::placing::locked),
    (&[Arrangements], sums::narrowing::arrangements),
    (&[NakedPair], sets::naked::<2>),
    (&[XWing], fish::plain::<2>),
    (&[HiddenPair], sets::hidden::<2>),
    (&[RegionSum], sums::region),
    (&[NakedTriple], sets::naked::<3>),
    (&[Swordfish], fish::plain::<3>),
    (&[HiddenTriple], sets::hidden::<3>),
    (&[XyWing], wings::xy),
    (&[XyzWing], wings::xyz),
    (&[UniqueRectangle, UniqueLoop], unique_loops::find),
    (&[NakedQuad], sets::naked::<4>),
    (&[Jellyfish], fish::plain::<4>),
    (&[HiddenQuad], sets::hidden::<4>),
    (&[Bug], bug::find),
    (&[AlignedPair], aligned::pair),
    (&[WhatIf], what_if::short),
    (&[XCycle, YCycle, XChain, MixedCycle, ForcingChain], chains::simple::for_ratings),
    (&[AlignedTriple], aligned::triple),
    (&[WhatIf], what_if::long),
    (&[Nishio], chains::forcing::nishio),
    (&[CellForcingChains, HouseForcingChains], chains::forcing::multiple),
    (&[DynamicChain], chains::forcing::dynamic),
    (&[DynamicChainPlus], chains::forcing::dynamic_plus),
];

/// What a player sees most easily comes first.
const FOR_HINTS: &[Rung] = &[
    (&[FullHouse], singles::full_house),
    (&[LastInSum], sums::placing::last_cell),
    (&[HiddenSingle], singles::hidden),
    (&[NakedSingle], singles::naked),
    (&[CrossingRuns], sums::placing::crossing),
    (&[RequiredDigit], sums::placing::hidden),
    (&[DigitSets], sums::placing::crossing_sets),
    (&[OnlyDigitSet, DigitSets, SumBounds, Arrangements], sums::narrowing::decisive),
    (&[OnlyDigitSet], sums::narrowing::only_set),
    (&[RuleExclusion], one_rule::find),
    (&[Arrangements], sums::narrowing::short),
    (&[DigitSets], sums::narrowing::sets),
    (&[SumBounds], sums::narrowing::bounds),
    (&[DirectPointing, DirectClaiming], locked::direct),
    (&[DirectHiddenPair], sets::direct::<2>),
    (&[Pointing, Claiming], locked::in_overlap),
    (&[DirectHiddenTriple], sets::direct::<3>),
    (&[CommonPeer], locked::common_peer),
    (&[LockedInSum], sums::placing::locked),
    (&[Arrangements], sums::narrowing::arrangements),
    (&[NakedPair], sets::naked::<2>),
    (&[RegionSum], sums::region),
    (&[HiddenPair], sets::hidden::<2>),
    (&[NakedTriple], sets::naked::<3>),
    (&[XWing], fish::plain::<2>),
    (&[HiddenTriple], sets::hidden::<3>),
    (&[XyWing], wings::xy),
    (&[Swordfish], fish::plain::<3>),
    (&[XyzWing], wings::xyz),
    (&[Skyscraper], turbots::skyscraper),
    (&[TwoStringKite], turbots::kite),
    (&[UniqueRectangle, UniqueLoop], unique_loops::find),
    (&[WWing], wings::w),
    (&[NakedQuad], sets::naked::<4>),
    (&[Bug], bug::find),
    (&[FinnedXWing], fish::finned::<2>),
    (&[HiddenQuad], sets::hidden::<4>),
    (&[Jellyfish], fish::plain::<4>),
    (&[FinnedSwordfish], fish::finned::<3>),
    (&[WhatIf], what_if::short),
    (&[XCycle, YCycle, XChain, XyChain, MixedCycle, ForcingChain], chains::simple::for_hints),
    (&[FinnedJellyfish], fish::finned::<4>),
    (&[AlignedPair], aligned::pair),
    (&[WhatIf], what_if::long),
    (&[Nishio], chains::forcing::nishio),
    (&[CellForcingChains, HouseForcingChains], chains::forcing::multiple),
    (&[AlignedTriple], aligned::triple),
    (&[DynamicChain], chains::forcing::dynamic),
    (&[DynamicChainPlus], chains::forcing::dynamic_plus),
];

pub(super) struct Ladder {
    rungs: &'static [Rung],
    /// One for each rung.
    agendas: Vec<Agenda>,
    filters: Filters,
    known: Techniques,
    budget: Budget,
}

/// What a finder is told besides the board.
pub(super) struct Scope<'a> {
    pub known: Techniques,
    /// A rating has already paid this much, so chains that cost no more may be taken all at once.
    pub paid: Effort,
    pub agenda: &'a mut Agenda,
    pub filters: &'a mut Filters,
    budget: &'a Budget,
}

impl Scope<'_> {
    /// Whether a long search should end at once. What it returns then is thrown away.
    pub fn is_over(&self) -> bool {
        self.budget.check().is_err()
    }
}

impl Ladder {
    pub fn for_ratings(known: Techniques, budget: &Budget) -> Self {
        Self::new(FOR_RATINGS, known, budget)
    }

    pub fn for_hints(known: Techniques, budget: &Budget) -> Self {
        Self::new(FOR_HINTS, known, budget)
    }

    fn new(rungs: &'static [Rung], known: Techniques, budget: &Budget) -> Self {
        let agendas = rungs.iter().map(|_| Agenda::default()).collect();
        Self { rungs, agendas, filters: Filters::default(), known, budget: budget.start() }
    }

    pub fn known(&self) -> Techniques {
        self.known
    }

    /// Lets `explore` climb on a copy of the board, and forgets what the rungs saw there.
    pub fn aside<T>(&mut self, explore: impl FnOnce(&mut Self) -> T) -> T {
        let agendas = self.agendas.clone();
        let found = explore(self);
        self.agendas = agendas;
        found
    }

    /// The next step, unless the ladder has run out. Every call must be about the same board.
    pub fn find(&mut self, board: &Board, paid: Effort) -> Result<Option<Finding>, GaveUp> {
        let (known, filters, budget) = (self.known, &mut self.filters, &self.budget);
        for (&(techniques, find), agenda) in self.rungs.iter().zip(&mut self.agendas) {
            if techniques.iter().any(|&technique| known.contains(technique)) {
                let found = find(board, &mut Scope { known, paid, agenda, filters, budget });
                budget.check()?;
                if found.is_some() {
                    return Ok(found);
                }
            }
        }
        Ok(None)
    }
}
