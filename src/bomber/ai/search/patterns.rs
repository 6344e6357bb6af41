//! A position as the network sees it, from one mover's side: the cells round it, what it and its nearest rival have and are
//! doing, and how their spreads end. Any change here needs the network trained again.

use super::{
    MOST_MOVERS,
    safety::Safety,
    spread::{COUNTED_STEPS, ENOUGH, Prospect, ticks_until},
    viewpoint::{PLACES, Viewpoint},
};
use crate::{
    bomber::{
        ai::model::{Model, Mover, Spot, Spots},
        sim::prelude::*,
    },
    neural::Pattern,
};

pub const PATTERNS: usize = 3495;
/// More than any position has: a cell that is seen has nine at most, and there are under a hundred others.
const MOST_PATTERNS: usize = 512;

/// Those of a position.
pub struct Patterns {
    room: [Pattern; MOST_PATTERNS],
    count: usize,
}

impl Patterns {
    pub const NONE: Self = Self { room: [0; MOST_PATTERNS], count: 0 };

    #[inline(always)]
    pub fn found(&self) -> &[Pattern] {
        &self.room[..self.count]
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.count = 0;
    }
}

/// In ticks from now, the bounds by which times are told apart.
const BURNS: [i32; 8] = [-18, 0, 12, 28, 50, 80, 120, 155];
const CLOSES: [i32; 3] = [45, 100, 200];
const DIES: [i32; 7] = [20, 35, 55, 80, 110, 150, 190];
const ROUND_ENDS: [i32; 15] = [60, 120, 180, 240, 300, 360, 480, 600, 720, 900, 1100, 1300, 1700, 2200, 3000];
/// By how far the rival is below and aside, up to three: a class of nearness, below [`NEARNESSES`].
const NEARNESS: [[usize; 4]; 4] = [[0; 4], [1, 2, 2, 2], [3, 4, 4, 4], [5, 6, 6, 6]];
const NEARNESSES: usize = 7;
const FURTHEST_WALK: usize = 9;

/// How many of the rising bounds a value is above, and how many such classes there are. It is one look in a table.
macro_rules! class {
    ($value:expr, $bounds:expr) => {{
        const LEAST: i32 = $bounds[0];
        const MOST: i32 = $bounds[$bounds.len() - 1] + 1;
        static CLASSES: [u8; (MOST - LEAST + 1) as usize] = classes(&$bounds);
        (usize::from(CLASSES[(i32::clamp($value, LEAST, MOST) - LEAST) as usize]), $bounds.len() + 1)
    }};
}

/// For each value from the first bound on.
const fn classes<const VALUES: usize>(bounds: &[i32]) -> [u8; VALUES] {
    let (mut classes, mut index) = ([0; VALUES], 1);
    while index < VALUES {
        let last = classes[index - 1];
        classes[index] = last + (bounds[0] + index as i32 > bounds[last as usize]) as u8;
        index += 1;
    }
    classes
}

/// Writes the patterns group after group, each in a range of numbers of its own.
struct Writer<'a> {
    room: &'a mut [Pattern; MOST_PATTERNS],
    count: usize,
    first: usize,
    view: Viewpoint,
    nearness: usize,
    now: Tick,
}

impl Writer<'_> {
    #[inline(always)]
    fn push(&mut self, index: usize) {
        self.room[self.count % MOST_PATTERNS] = (self.first + index) as Pattern;
        self.count += 1;
    }

    /// One pattern for all these values together. Each is given with the number that it is kept below.
    #[inline(always)]
    fn one<const PARTS: usize>(&mut self, values: [(usize, usize); PARTS]) {
        let join = |(index, all), (value, kinds): (usize, usize)| (index * kinds + value.min(kinds - 1), all * kinds);
        let (index, all) = values.into_iter().fold((0, 1), join);
        self.push(index);
        self.first += all;
    }

    /// One pattern for each cell that is seen, by its place and its kind.
    #[inline(always)]
    fn cells(&mut self, kinds: usize, cells: impl IntoIterator<Item = (usize, Spots)>) {
        for (kind, cells) in cells {
            for place in self.view.places(cells) {
                self.push(kind * PLACES + place);
            }
        }
        self.first += kinds * PLACES;
    }
}

#[inline(always)]
fn flag(is_so: bool) -> (usize, usize) {
    (is_so.into(), 2)
}

/// `sides` are the mover and its nearest rival. It `has_more_rivals` if that one's death would not win it the round.
#[inline(always)]
pub fn find_patterns(
    prospect: Prospect,
    safeties: &[Safety],
    sides: [usize; 2],
    has_more_rivals: bool,
    patterns: &mut Patterns,
) {
    let (model, [me, rival]) = (prospect.model, [&prospect.model.movers[sides[0]], &prospect.model.movers[sides[1]]]);
    let view = Viewpoint::new(model.field.setting.patch, me.spot, rival.spot);
    let nearness = NEARNESS[view.below.min(3)][view.aside.min(3)];
    let mut writer = Writer { room: &mut patterns.room, count: 0, first: 0, view, nearness, now: model.field.now };
    surroundings(&mut writer, prospect, sides[0], safeties[sides[0]].raced.reach);
    let walk = meeting(&mut writer, prospect, [me, rival]);
    for side in sides {
        means(&mut writer, model, &model.movers[side], walk);
        motion(&mut writer, &model.movers[side], model.turns.of(side));
        safety(&mut writer, &safeties[side]);
    }
    let [mine, theirs] = [&safeties[sides[0]], &safeties[sides[1]]];
    let lead = mine.dies.zip(theirs.dies).map_or(0, |(mine, theirs)| mine.0 as i32 - theirs.0 as i32);
    let dies = [flag(mine.dies.is_some()), flag(theirs.dies.is_some())];
    writer.one([flag(has_more_rivals), dies[0], dies[1], class!(lead, [-40, -14, -1, 0, 13, 39])]);
    for step in 0..COUNTED_STEPS {
        let count = mine.raced.counts[step.min(mine.raced.work.max(1) as usize - 1)];
        writer.one([(count.into(), ENOUGH as usize + 1)]);
    }
    debug_assert_eq!(writer.first, PATTERNS);
    patterns.count = writer.count;
}

#[inline(always)]
fn surroundings(writer: &mut Writer, Prospect { model, hazards, steel }: Prospect, index: usize, reach: Spots) {
    let (field, nearness, now) = (&model.field, writer.nearness, writer.now);
    // The reach is ground, so it needs no pattern as that too.
    writer.cells(NEARNESSES, [(nearness, field.ground & !reach)]);
    writer.cells(NEARNESSES, [(nearness, reach)]);
    writer.cells(NEARNESSES, [(nearness, hazards.bombed)]);
    let mut unburned = field.ground;
    let first_burns = hazards.blasts.iter().map(|blast| {
        let cells = blast.cells & unburned;
        unburned &= !cells;
        (class!(ticks_until(blast.burns, now), BURNS).0, cells)
    });
    writer.cells(BURNS.len() + 1, first_burns);
    let others = (0..=MOST_MOVERS).filter(|&other| other != index);
    let mined = others.fold(Spots::NONE, |mined, other| mined | hazards.mined[other]);
    let near = model.movers[index].spot.within(2);
    writer.cells(2, [(0, hazards.mined[index] & field.ground), (1, mined & field.ground)]);
    writer.cells(3, [(0, field.bricks & near), (1, field.setting.ice & near), (2, model.bodies())]);
    let to_come = steel.losses.iter().filter(|loss| loss.cells.meets(field.ground));
    writer.cells(CLOSES.len() + 1, to_come.map(|loss| (class!(ticks_until(loss.at, now), CLOSES).0, loss.cells)));
}

/// How the two stand to each other. Returns the class of the walk between them.
#[inline(always)]
fn meeting(writer: &mut Writer, Prospect { model, steel, .. }: Prospect, [me, rival]: [&Mover; 2]) -> (usize, usize) {
    let (field, view) = (&model.field, writer.view);
    let line = |from: &Mover| field.blast(from.spot, Bomb::laid_by(from.player, &from.powers), Spots::NONE);
    let walk = steps(me.spot, rival.spot.only(), field.open | rival.spot.only(), FURTHEST_WALK);
    let (is_armed, threat) = (rival.free_bombs(field.now) > 0, line(rival));
    let arms = usize::from(rival.powers.remote) * (1 + usize::from(is_shielded(rival, field.now)));
    writer.cells(3, [(arms, if is_armed { threat & field.ground } else { Spots::NONE })]);
    writer.one([(view.below, 8), (view.aside, 5), flag(is_armed)]);
    let steps_out = |mover: &Mover| (steps(mover.spot, !threat, field.open & !rival.spot.only(), 4), 5);
    let (mine, theirs) =
        if is_armed && threat.holds(me.spot) { (steps_out(me), steps_out(rival)) } else { ((0, 5), (0, 5)) };
    writer.one([(arms, 3), mine, theirs, flag(line(me).holds(rival.spot))]);
    writer.one([(walk, FURTHEST_WALK + 1), class!(me.speed(field).0 - rival.speed(field).0, [-7, -3, -1, 0, 2, 6])]);
    writer.one([
        flag(field.setting.survey.rules.walk_through_bombs),
        class!(field.ground.count() as i32, [2, 4, 7, 11, 16, 24, 40, 60]),
    ]);

    let ends = steel.ends.map_or(ROUND_ENDS.len() + 1, |ends| class!(ticks_until(ends, writer.now), ROUND_ENDS).0);
    let [mine, theirs] = [me, rival].map(|mover| i32::from(steel.to_last[mover.spot.index()]));
    writer.one([(ends, ROUND_ENDS.len() + 2), class!(mine - theirs, [-4, -2, -1, 0, 1, 3])]);
    writer.one([(ends / 4, 5), class!(mine, [0, 1, 2, 3, 4, 6, 9, 14])]);
    writer.one([(ends / 4, 5), class!(theirs, [0, 1, 2, 3, 4, 6, 9, 14])]);
    class!(walk as i32, [1, 2, 4, 7])
}

/// To the nearest of the goals, up to `most`.
#[inline(always)]
fn steps(from: Spot, goals: Spots, open: Spots, most: usize) -> usize {
    let (mut reach, mut steps) = (from.only(), 0);
    while steps < most && !reach.meets(goals) {
        reach |= reach.neighbours() & open;
        steps += 1;
    }
    steps
}

#[inline(always)]
fn is_shielded(mover: &Mover, now: Tick) -> bool {
    mover.has_shield || mover.safe_until > now
}

#[inline(always)]
fn means(writer: &mut Writer, model: &Model, mover: &Mover, walk: (usize, usize)) {
    let (field, Powers { power, kick, throw, remote, .. }) = (&model.field, mover.powers);
    let free = usize::from(mover.free_bombs(field.now));
    let own = model.bombs.iter().filter(|packed| packed.bomb.owner == Some(mover.player));
    let (back, waiting) = own.fold((Tick::NEVER, 0), |(back, waiting), packed| {
        (back.min(packed.due), waiting + usize::from(packed.due == Tick::NEVER))
    });
    writer.one([(free, 5), walk]);
    writer.one([(free, 3), class!(ticks_until(back, writer.now), [15, 40, 80, 130, 200])]);
    writer.one([(waiting, 3), (mover.powers.bombs.into(), 6)]);
    writer.one([flag(remote), (power.into(), 8)]);
    writer.one([flag(remote), class!(mover.speed(field).0, [8, 16, 18, 20, 22, 26, 32])]);
    writer.one([flag(kick), flag(throw), flag(remote), flag(mover.has_shield), class!(walk.0 as i32, [1, 3])]);
    writer.one([flag(remote), class!(ticks_until(mover.safe_until, writer.now), [0, 15, 35, 70])]);
    writer.one([(mover.curse(field.now).map_or(0, |cursed| 1 + cursed.curse as usize), 7)]);
}

#[inline(always)]
fn motion(writer: &mut Writer, mover: &Mover, chooses: Tick) {
    let (view, lean, nearness) = (writer.view, mover.lean_at(writer.now), (writer.nearness, NEARNESSES));
    let heading =
        mover.walk.map_or(5 + usize::from(mover.is_entering), |walk| walk.heading.map_or(4, |way| view.way(way)));
    let ends = class!(ticks_until(chooses, writer.now), [1, 4, 8]);
    writer.one([nearness, (view.way(lean.way), 4), class!(lean.off, [24, 60, 96])]);
    writer.one([nearness, (heading, 7)]);
    writer.one([(heading, 7), ends]);
    writer.one([(if mover.powers.throw { 1 + view.way(mover.facing) } else { 0 }, 5), nearness]);
}

#[inline(always)]
fn safety(writer: &mut Writer, Safety { raced, cut_off, loses_shield, dies }: &Safety) {
    const ROOMS: [i32; 11] = [100, 200, 300, 400, 500, 600, 700, 780, 840, 880, 910];
    let urgency = class!(raced.urgency, [0, 40, 80, 115, 145, 165, 180, 190]);
    writer.one([class!(raced.room(), ROOMS), flag(cut_off.is_some())]);
    writer.one([class!(raced.clear_in.0 as i32, [0, 6, 13, 22, 35, 55, 100])]);
    writer.one([urgency, flag(raced.dies.is_some())]);
    writer.one([flag(cut_off.is_some()), class!(cut_off.unwrap_or(0), ROOMS)]);
    writer.one([flag(raced.dies.is_some()), class!(ticks_until(raced.dies.unwrap_or(Tick::NEVER), writer.now), DIES)]);
    writer.one([
        flag(*loses_shield),
        flag(dies.is_some()),
        class!(ticks_until(dies.unwrap_or(Tick::NEVER), writer.now), DIES),
    ]);
}
