//! What the network learns from: the positions of a fight in which every mover makes the move that it thinks best, each with
//! how the fight went on from there.

use std::array::from_fn;

use super::opening::Opening;
use crate::{
    bomber::{
        ai::{
            model::{Button, Model, Move, Setting, Spots},
            search::{
                MOST_MOVERS,
                danger::{Dangers, Network, after_losing_shield},
                hazards::Hazards,
                spread::Prospect,
                steel::Steel,
            },
        },
        sim::prelude::*,
    },
    ecs::Dice,
    neural::{Example, Pattern},
};

const LONGEST: Ticks = Ticks::from_seconds(12);
/// What is left of a danger for each tick that it lies ahead: a third after ten seconds.
const FADING: f32 = 0.9982;
/// How much of a label comes from the play after the move, and not from the network's guess there.
const HINDSIGHT: f32 = 0.75;
/// What a mover's own danger counts, against a rival's.
const CAUTION: f32 = 1.15;
/// How often a move is any at all, so that it also meets the positions that a search would only try. No label is to blame for it.
const TRIAL_PERCENT: u32 = 5;
/// A trial of this much danger is made only so often, since it ends the fight.
const RASH: f32 = 0.7;
const RASH_PERCENT: u32 = 25;
/// By how much a mover's choices may be blurred. Labels are to blame for that, so that pressure counts as it does on a person.
const BLURS: [f32; 4] = [0.003, 0.008, 0.02, 0.06];
/// What a mover may give for each step nearer its rivals.
const PURSUITS: [f32; 4] = [0.0, 0.003, 0.008, 0.02];
/// And for a bomb of any kind.
const ZEALS: [f32; 4] = [0.0, 0.0, 0.015, 0.05];
/// How long one look at sudden death serves.
const STEEL_LASTS: Ticks = Ticks(60);

type ByMover = [f32; MOST_MOVERS];

/// A move, as its mover judged it.
#[derive(Clone, Copy)]
struct Step {
    chosen: Move,
    liking: f32,
    /// The dangers after it, with the shields that it costs.
    guess: ByMover,
    is_struck: [bool; MOST_MOVERS],
    /// What is left of a danger by then.
    fading: f32,
}

struct Turn {
    patterns: [Vec<Pattern>; MOST_MOVERS],
    best: Step,
    /// Whether that is the move that was played.
    is_followed: bool,
}

pub fn play(Opening { survey, patch }: &Opening, network: &Network, dice: &mut Dice) -> Vec<Example> {
    let (mut setting, movers) = Setting::new(survey, *patch, &survey.bodies);
    setting.exits = Spots::NONE;
    let mut model = Model::new(&setting, movers);
    let (steel, mut steel_seen) = (Steel::of(&model.field, &survey.closings), survey.now);
    let mut judge = Judge { dangers: Dangers::new(network), hazards: Hazards::default(), steel };
    let habits: [_; MOST_MOVERS] = from_fn(|_| [BLURS, PURSUITS, ZEALS].map(|habit| habit[dice.below(4) as usize]));
    let (mut after, mut turns) = (model.clone(), Vec::new());
    while let Some(index) = model.chooser().filter(|_| !is_over(&model) && model.field.now < survey.now + LONGEST) {
        if !survey.closings.is_empty() && model.field.now > steel_seen + STEEL_LASTS {
            judge.steel = Steel::of(&model.field, &survey.closings);
            steel_seen = model.field.now;
        }
        let [blur, pursuit, zeal] = habits[index];
        let step = |chosen: Move| {
            after.clone_from(&model);
            after.play(index, chosen);
            let is_struck = from_fn(|mover| has_lost_shield(&model, &after, mover));
            let guess = with_shields(judge.dangers(&after), is_struck);
            let whim = zeal * f32::from(chosen.button == Some(Button::Bomb)) + blur * dice.below(1000) as f32 / 1000.0
                - pursuit * distance_to_others(&after, index) as f32;
            let others = (guess.iter().sum::<f32>() - guess[index]) / (model.movers.len() - 1) as f32;
            let fading = FADING.powi((after.field.now - model.field.now).0 as i32);
            Step { chosen, liking: others - CAUTION * guess[index] + whim, guess, is_struck, fading }
        };
        let steps = Vec::from_iter(model.moves(&model.movers[index], |_| true).iter().map(step));
        let &best = steps.iter().max_by(|a, b| a.liking.total_cmp(&b.liking)).expect("a mover can always wait");
        let trial = dice.pick(&steps).expect("as above");
        let is_tried = dice.percent(TRIAL_PERCENT) && (trial.guess[index] < RASH || dice.percent(RASH_PERCENT));
        let played = if is_tried { trial.chosen } else { best.chosen };
        judge.dangers(&model);
        turns.push(Turn {
            patterns: from_fn(|mover| judge.dangers.patterns(mover).to_vec()),
            best,
            is_followed: played == best.chosen,
        });
        model.play(index, played);
    }
    label(turns)
}

fn label(turns: Vec<Turn>) -> Vec<Example> {
    let (mut examples, mut later) = (Vec::new(), None::<ByMover>);
    for Turn { patterns, best: Step { guess, is_struck, fading, .. }, is_followed } in turns.into_iter().rev() {
        let found = later.filter(|_| is_followed).map_or(guess, |later| with_shields(later, is_struck));
        let labels = later.insert(from_fn(|mover| match guess[mover] {
            1.0 => 1.0,
            guess => fading * (guess + HINDSIGHT * (found[mover] - guess)),
        }));
        let seen = patterns.into_iter().zip(*labels).filter(|(patterns, _)| !patterns.is_empty());
        examples.extend(seen.map(|(patterns, label)| Example { patterns, label }));
    }
    examples
}

struct Judge<'a> {
    dangers: Dangers<'a>,
    hazards: Hazards,
    steel: Steel,
}

impl Judge<'_> {
    /// When the fight is over, all have lost but one who outlived the others.
    fn dangers(&mut self, model: &Model) -> ByMover {
        if is_over(model) {
            let end = |mover: usize| model.movers.get(mover).map(|mover| mover.died.unwrap_or(Tick::NEVER));
            let has_lost = |mover| (0..MOST_MOVERS).any(|other| other != mover && end(other) >= end(mover));
            return from_fn(|mover| f32::from(end(mover).is_some() && has_lost(mover)));
        }
        self.hazards.foresee(model);
        self.dangers.of(Prospect { model, hazards: &self.hazards, steel: &self.steel }, &mut 0)
    }
}

fn has_lost_shield(before: &Model, after: &Model, mover: usize) -> bool {
    before.movers.get(mover).is_some_and(|was| was.has_shield && !after.movers[mover].has_shield)
}

fn with_shields(dangers: ByMover, is_struck: [bool; MOST_MOVERS]) -> ByMover {
    from_fn(|mover| if is_struck[mover] { after_losing_shield(dangers[mover]) } else { dangers[mover] })
}

fn is_over(model: &Model) -> bool {
    model.living < 2
}

fn distance_to_others(model: &Model, index: usize) -> u32 {
    let cell = |mover: usize| model.field.setting.patch.cell(model.movers[mover].spot);
    let others = (0..model.movers.len()).filter(|&other| other != index && model.movers[other].is_alive());
    others.map(|other| cell(other).distance(cell(index))).min().unwrap_or(0)
}
