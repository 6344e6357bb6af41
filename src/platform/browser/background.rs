//! Tasks run in a worker, which is a second instance of this same module. Threads would need special headers.

use std::{cell::Cell, marker::PhantomData};

use js_sys::WebAssembly::Table;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use super::page;
use crate::platform::{Report, Task};

/// Gives a report as JSON, with whether it is final.
type Step = Box<dyn FnMut() -> Option<(String, bool)>>;

thread_local! {
    /// The way into and out of [`begin`], which is called through JavaScript and so takes no Rust values.
    static INPUT: Cell<String> = Cell::default();
    static STEP: Cell<Option<Step>> = Cell::default();
}

/// Dropping it cancels the task after the step that it is in.
pub struct Background<T> {
    id: u32,
    output: PhantomData<fn() -> T>,
}

impl<T: DeserializeOwned> Background<T> {
    /// A function has the same place in the table of both instances, so that place names the kind of task.
    pub fn start<W: Task<Output = T>>(task: W) -> Self {
        let place = begin::<W> as extern "C" fn() as usize;
        Self { id: page::start_task(&place.to_string(), &to_json(&task)), output: PhantomData }
    }

    /// The latest report, if there has been one since the last call.
    pub fn news(&self) -> Option<Report<T>> {
        page::task_news(self.id).map(|json| serde_json::from_str(&json).expect("this module wrote the report"))
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        page::cancel_task(self.id);
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("tasks and their reports are plain data")
}

extern "C" fn begin<W: Task>() {
    let mut step = serde_json::from_str::<W>(&INPUT.take()).expect("this module wrote the task").steps();
    STEP.set(Some(Box::new(move || step().map(|report| (to_json(&report), report.is_final)))));
}

/// The worker's side.
#[wasm_bindgen]
pub struct RunningTask {
    step: Step,
    is_done: bool,
}

#[wasm_bindgen]
impl RunningTask {
    #[wasm_bindgen(constructor)]
    pub fn new(kind: &str, input: String) -> Result<RunningTask, JsValue> {
        INPUT.set(input);
        let place = kind.parse().map_err(JsError::from)?;
        wasm_bindgen::function_table().unchecked_into::<Table>().get(place)?.call0(&JsValue::NULL)?;
        Ok(Self { step: STEP.take().expect("the task has begun"), is_done: false })
    }

    pub fn step(&mut self) -> Option<String> {
        let (report, is_final) = (self.step)()?;
        self.is_done = is_final;
        Some(report)
    }

    #[wasm_bindgen(js_name = isDone)]
    pub fn is_done(&self) -> bool {
        self.is_done
    }
}

/// The page takes a file without making anyone wait, so this is done at once.
pub struct Writing<T>(T);

impl<T> Writing<T> {
    pub fn start(work: impl FnOnce() -> T) -> Self {
        Self(work())
    }

    pub fn is_finished(&self) -> bool {
        true
    }

    pub fn finish(self) -> Option<T> {
        Some(self.0)
    }
}
