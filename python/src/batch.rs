//! Episodes that are stepped together, on all cores and without the GIL. Every environment is made of one.

use std::{path::PathBuf, sync::Arc};

use fuseflood::ecs::Dice;
use numpy::{PyArray2, PyArray3, PyArray5, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::{
    exceptions::{PyIndexError, PyValueError},
    prelude::*,
};
use rayon::prelude::*;

use crate::{
    bomber::{Round, Settings},
    drops::Classic,
    episode::{Episode, Report, Saved, Shape},
    planes::View,
};

const MOST_EPISODES: usize = 4096;

#[pyclass(module = "fuseflood._native")]
pub struct Batch {
    slots: Vec<Slot>,
    shape: Shape,
}

struct Slot {
    episode: Box<dyn Episode>,
    /// For the episodes that follow by themselves.
    seeds: Dice,
}

/// An episode at one moment.
#[pyclass(module = "fuseflood._native", frozen)]
pub struct Snapshot(Box<Saved>);

/// Planes and masks, by episode and agent.
type Observation<'py> = (Bound<'py, PyArray5<f32>>, Bound<'py, PyArray3<i8>>);
/// An episode with its place, and its share of the planes, masks and reports.
type Job<'a> = ((usize, &'a mut Slot), ((&'a mut [f32], &'a mut [i8]), &'a mut [Report]));
/// Rewards, and who is done.
type Reports<'py> = (Bound<'py, PyArray2<f32>>, Bound<'py, PyArray2<bool>>);

#[pymethods]
impl Batch {
    #[staticmethod]
    fn bomber(
        count: usize,
        arena: PathBuf,
        players: Vec<String>,
        teams: Option<Vec<u8>>,
        ticks: u32,
        view: Option<i64>,
    ) -> PyResult<Self> {
        let settings = View::new(view).and_then(|view| Settings::new(&arena, &players, teams, ticks, view));
        Self::of(&Round::new(Arc::new(settings.map_err(PyValueError::new_err)?)), count)
    }

    #[staticmethod]
    fn drops(count: usize) -> PyResult<Self> {
        Self::of(&Classic::default(), count)
    }

    #[getter]
    fn planes(&self) -> (usize, usize, usize) {
        self.shape.planes.into()
    }

    #[getter]
    fn actions(&self) -> usize {
        self.shape.actions
    }

    fn restart(&mut self, index: usize, seed: u64) -> PyResult<()> {
        let slot = self.slot(index)?;
        slot.episode.restart(seed);
        slot.seeds = Dice::new(seed);
        Ok(())
    }

    fn observe<'py>(&mut self, py: Python<'py>) -> PyResult<Observation<'py>> {
        self.observe_after(py, |_, _| {}, &mut vec![Report::default(); self.slots.len() * self.shape.agents])
    }

    /// With `restarts`, an episode that was over starts again instead.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray2<i64>,
        restarts: bool,
    ) -> PyResult<(Observation<'py>, Reports<'py>)> {
        let (Shape { agents, actions: kinds, .. }, count) = (self.shape, self.slots.len());
        if actions.shape() != [count, agents] {
            return Err(PyValueError::new_err(format!(
                "there are {} actions, but must be {}",
                actions.len(),
                count * agents
            )));
        }
        let actions: Vec<i64> = actions.as_array().iter().copied().collect();
        if let Some(action) = actions.iter().find(|&action| !(0..kinds as i64).contains(action)) {
            return Err(PyValueError::new_err(format!("an action is {action}, but must be from 0 to {}", kinds - 1)));
        }
        let mut reports = vec![Report::default(); count * agents];
        let step = |(index, slot): (usize, &mut Slot), reports: &mut [Report]| match restarts && slot.episode.is_over()
        {
            true => slot.episode.restart(slot.seeds.seed()),
            false => slot.episode.step(&actions[index * agents..][..agents], reports),
        };
        let observation = self.observe_after(py, step, &mut reports)?;
        let (rewards, done) =
            (PyArray2::zeros(py, [count, agents], false), PyArray2::zeros(py, [count, agents], false));
        for ((reward, is_done), report) in
            rewards.readwrite().as_slice_mut()?.iter_mut().zip(done.readwrite().as_slice_mut()?).zip(reports)
        {
            (*reward, *is_done) = (report.reward, report.is_done);
        }
        Ok((observation, (rewards, done)))
    }

    /// As JSON.
    fn state(&mut self, index: usize, agent: usize) -> PyResult<String> {
        if agent >= self.shape.agents {
            return Err(PyIndexError::new_err(format!("there is no agent {agent}")));
        }
        Ok(self.slot(index)?.episode.state(agent).to_string())
    }

    fn save(&mut self, index: usize) -> PyResult<Snapshot> {
        Ok(Snapshot(self.slot(index)?.episode.save()))
    }

    fn restore(&mut self, index: usize, snapshot: &Snapshot) -> PyResult<()> {
        let restored = self.slot(index)?.episode.restore(&*snapshot.0);
        restored.ok_or_else(|| PyValueError::new_err("the snapshot is of an environment with other settings"))
    }

    fn save_replay(&mut self, py: Python, index: usize, path: PathBuf) -> PyResult<()> {
        let episode = &mut self.slot(index)?.episode;
        let saved = py.detach(|| episode.replay().save(&path));
        Ok(saved
            .map_err(|cause| std::io::Error::new(cause.kind(), format!("cannot write {}: {cause}", path.display())))?)
    }

    fn __deepcopy__(&mut self, _memo: &Bound<PyAny>) -> Self {
        let copy = |slot: &mut Slot| {
            let mut episode = slot.episode.sibling();
            episode.restore(&*slot.episode.save());
            Slot { episode, seeds: slot.seeds.clone() }
        };
        Self { slots: self.slots.iter_mut().map(copy).collect(), shape: self.shape }
    }
}

impl Batch {
    fn of(model: &dyn Episode, count: usize) -> PyResult<Self> {
        if !(1..=MOST_EPISODES).contains(&count) {
            return Err(PyValueError::new_err(format!("num_envs is {count}, but must be from 1 to {MOST_EPISODES}")));
        }
        let slots = (0..count).map(|_| Slot { episode: model.sibling(), seeds: Dice::new(0) }).collect();
        Ok(Self { slots, shape: model.shape() })
    }

    fn slot(&mut self, index: usize) -> PyResult<&mut Slot> {
        self.slots.get_mut(index).ok_or_else(|| PyIndexError::new_err(format!("there is no environment {index}")))
    }

    fn observe_after<'py>(
        &mut self,
        py: Python<'py>,
        act: impl Fn((usize, &mut Slot), &mut [Report]) + Sync,
        reports: &mut [Report],
    ) -> PyResult<Observation<'py>> {
        let (Shape { agents, planes: [depth, rows, cols], actions }, count) = (self.shape, self.slots.len());
        let planes = PyArray5::zeros(py, [count, agents, depth, rows, cols], false);
        let masks = PyArray3::zeros(py, [count, agents, actions], false);
        let (mut plane_values, mut mask_values) = (planes.readwrite(), masks.readwrite());
        let outputs = plane_values.as_slice_mut()?.chunks_mut(agents * depth * rows * cols);
        let outputs =
            outputs.zip(mask_values.as_slice_mut()?.chunks_mut(agents * actions)).zip(reports.chunks_mut(agents));
        let jobs: Vec<_> = self.slots.iter_mut().enumerate().zip(outputs).collect();
        let work = |((index, slot), ((planes, masks), reports)): Job| {
            act((index, slot), reports);
            slot.episode.observe(planes, masks);
        };
        // One episode starts no threads, so it still works in a process that was forked.
        py.detach(|| if count == 1 { jobs.into_iter().for_each(work) } else { jobs.into_par_iter().for_each(work) });
        drop((plane_values, mask_values));
        Ok((planes, masks))
    }
}
