//! What a queue is judged against: the space of one case, and what its task asks of a search.

use std::collections::HashMap;
use std::rc::Rc;

use super::log::Record;
use super::step::{Floor, Place};
use crate::board::Board;
use crate::space::{Move, Reach, Shape, Space, State};
use crate::task::{AnyCase, FloorKind, Picture, Report, Task};
use crate::{Problem, Square};

/// What a task asks of a search, beyond legal moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Demands {
    /// Otherwise only what is reached counts, and a stack is as good as a queue.
    pub shortest_ways: bool,
    /// A new search begins at each place that is not yet reached.
    pub restarts: bool,
    /// Smaller neighbours are enqueued first.
    pub fixed_order: bool,
    /// Nothing farther than this is needed.
    pub horizon: Option<u32>,
}

#[derive(Clone)]
pub(super) struct Subject {
    pub space: Rc<dyn Space>,
    pub shape: Shape,
    /// Ascending, as are the goals.
    pub starts: Vec<State>,
    pub goals: Vec<State>,
    pub demands: Demands,
    /// The program also searches for a rival, such as a fire.
    pub has_rival: bool,
    pub floors: Option<FloorKind>,
    /// The floor of every state, in a part of a case that is searched by itself.
    pub only_floor: Option<i32>,
    /// The case as a plain board, if it is one.
    board: Option<Rc<Problem>>,
    case: Option<AnyCase>,
    /// Where states are words: the number of each. Those past the shape's last are not in the input.
    words: HashMap<String, i32>,
}

impl Subject {
    pub fn of_board(problem: &Problem) -> Self {
        let board = Rc::new(problem.clone());
        let demands = Demands { shortest_ways: true, ..Demands::default() };
        Self { board: Some(board.clone()), ..Self::of_space(board, demands) }
    }

    pub fn of_case(task: &Task, case: &AnyCase) -> Self {
        let report = task.output.report;
        let counts_only =
            task.restarts() || task.output.any_walk || matches!(report, Report::Reached | Report::Parents);
        let demands = Demands {
            shortest_ways: !counts_only,
            restarts: task.restarts(),
            fixed_order: task.has_fixed_order(),
            horizon: (report == Report::AtDistance).then(|| case.number("distance")),
        };
        let mut subject = Self::of_space(case.clone(), demands);
        subject.has_rival = task.symbols().iter().any(|&(role, _)| role == "rival");
        subject.floors = task.floors();
        subject.board = case.board().map(Rc::new);
        subject.case = Some(case.clone());
        let is_word = |&start: &State| case.name(start).chars().all(char::is_alphabetic);
        if subject.starts.first().is_some_and(is_word) {
            subject.words = case.places().into_iter().map(|place| (case.name(place), place.0[0])).collect();
        }
        subject
    }

    fn of_space(space: Rc<dyn Space>, demands: Demands) -> Self {
        let sorted = |mut states: Vec<State>| {
            states.sort_unstable();
            states
        };
        Self {
            shape: space.shape(),
            starts: sorted(space.starts()),
            goals: sorted(space.goals()),
            space,
            demands,
            has_rival: false,
            floors: None,
            only_floor: None,
            board: None,
            case: None,
            words: HashMap::new(),
        }
    }

    /// The two searches that most programs make in place of one over two floors: to the waypoint and on from it, or
    /// one for each way of seeing the colours.
    pub fn parts(&self) -> Option<[Self; 2]> {
        let on_floor = |floor, State([row, col, _]): State| State([row, col, floor]);
        let &start = self.starts.first()?;
        let (first_goals, second_start) = match self.floors? {
            FloorKind::AlikeColours => (Vec::new(), on_floor(1, start)),
            FloorKind::Waypoint => {
                let waypoint = Reach::new(self.space.as_ref()).order().find(|state| state.0[2] == 1)?;
                (vec![on_floor(0, waypoint)], waypoint)
            }
            _ => return None,
        };
        let part = |floor, start, goals: Vec<State>| {
            let space = OneFloor { whole: self.space.clone(), start, goals: goals.clone() };
            Self {
                space: Rc::new(space),
                starts: vec![start],
                goals,
                only_floor: Some(floor),
                ..self.clone()
            }
        };
        Some([part(0, start, first_goals), part(1, second_start, self.goals.clone())])
    }

    /// The same search from its one goal to its one start, where every move can be made backwards.
    pub fn reversed(&self) -> Option<Self> {
        let (&[start], &[goal]) = (&self.starts[..], &self.goals[..]) else { return None };
        let leads_back = |tried: &Move| self.moves(tried.to).iter().any(|back| back.to == start);
        let is_plain = self.floors.is_none() && !self.has_rival && self.track_columns().is_none();
        let is_reversible = is_plain && self.legal_moves(start).iter().all(leads_back);
        is_reversible.then(|| Self { starts: vec![goal], goals: vec![start], ..self.clone() })
    }

    /// Every move that is tried from a state.
    pub fn moves(&self, from: State) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.shape.index(from).is_some() {
            self.space.tries(from, &mut |tried| moves.push(tried));
        }
        moves
    }

    pub fn legal_moves(&self, from: State) -> Vec<Move> {
        let mut moves = self.moves(from);
        moves.retain(|tried| tried.barrier.is_none());
        moves
    }

    /// The states that are no walls, ascending.
    pub fn places(&self) -> Vec<State> {
        let mut places = self.case.as_ref().map_or(Vec::new(), |case| case.places());
        places.retain(|place| self.only_floor.is_none_or(|floor| place.0[2] == floor));
        places.sort_unstable();
        places
    }

    pub fn is_start(&self, state: State) -> bool {
        self.starts.binary_search(&state).is_ok()
    }

    pub fn is_goal(&self, state: State) -> bool {
        self.goals.binary_search(&state).is_ok()
    }

    /// How many squares a row has, on a snakes board.
    pub fn track_columns(&self) -> Option<i32> {
        let Board::Snakes(track) = &self.board.as_ref()?.board else { return None };
        Some(track.columns as i32)
    }

    /// The end of the snake or ladder that starts on a state.
    pub fn jump_from(&self, State([number, ..]): State) -> Option<State> {
        let Board::Snakes(track) = &self.board.as_ref()?.board else { return None };
        let square = u32::try_from(number).ok().filter(|&square| square <= track.size)?;
        track.jump_from(square).map(|end| State::number(end as i32))
    }

    pub fn has_words(&self) -> bool {
        !self.words.is_empty()
    }

    pub fn state_of_word(&self, word: &str) -> Option<State> {
        self.words.get(word).copied().map(State::number)
    }

    /// Gives a number to each word that the program made up, so that it can be named.
    pub fn learn_words(&mut self, log: &[Record]) {
        if !self.has_words() {
            return;
        }
        let mut next = self.shape.state_count() as i32;
        for word in log.iter().flat_map(|record| &record.item.words) {
            if !self.words.contains_key(word) {
                self.words.insert(word.clone(), next);
                next += 1;
            }
        }
    }

    /// A state as a sentence names it, and where a picture has it.
    pub fn place(&self, state: State, picture: Option<&Picture>) -> Place {
        let State([row, col, _]) = state;
        let plain = self.shape.square(state);
        let word = self.words.iter().find(|&(_, &number)| number == row);
        let name = match (word, &self.case, self.floors) {
            (Some((word, _)), ..) => word.clone(),
            (None, Some(case), None) => case.name(state),
            (None, _, Some(_)) => Square::At(row, col).to_string(),
            (None, None, None) => plain.to_string(),
        };
        // A board has room for a move that leaves it, and a graph has not.
        let is_graph = picture.is_none_or(|picture| matches!(picture.problem.board, Board::Graph(_)));
        let square = if is_graph { picture.and_then(|picture| picture.square(state)) } else { Some(plain) };
        let floor = self.floors.filter(|&kind| kind != FloorKind::Waypoint || self.only_floor.is_none());
        let floor = floor.map(|kind| Floor { kind, number: state.0[2] });
        Place { name, floor, square }
    }
}

/// One floor of a space, which no move leaves.
struct OneFloor {
    whole: Rc<dyn Space>,
    start: State,
    goals: Vec<State>,
}

impl Space for OneFloor {
    fn shape(&self) -> Shape {
        self.whole.shape()
    }

    fn starts(&self) -> Vec<State> {
        vec![self.start]
    }

    fn tries(&self, from: State, visit: &mut dyn FnMut(Move)) {
        self.whole.tries(from, &mut |tried| {
            let State([row, col, _]) = tried.to;
            visit(Move { to: State([row, col, from.0[2]]), ..tried });
        });
    }

    fn goals(&self) -> Vec<State> {
        self.goals.clone()
    }
}
